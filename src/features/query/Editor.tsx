import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { EditorState, StateEffect, type Extension } from '@codemirror/state';
import { EditorView, keymap, placeholder as showPlaceholder, tooltips } from '@codemirror/view';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Span } from '../../engine/problems.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { marks, updateMarks } from './marks.ts';

interface Props {
  value: string;
  /** Where words stand that no document has; nothing until that is known. */
  unknown: Span[] | undefined;
  label: string;
  placeholder: string;
  describedBy: string;
  complete: CompletionSource;
  onChange: (value: string) => void;
}

/** As in a spelling checker, a word is not underlined while it is still being typed. */
const UNDERLINE_DELAY_MS = 400;

/** A one-line CodeMirror that is coloured by our own parser. */
export function Editor({ value, unknown, label, placeholder, describedBy, complete, onChange }: Props) {
  const { t } = useTranslation();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const extensions = useRef<Extension>([]);
  const changed = useEffectEvent(onChange);

  useLayoutEffect(() => {
    extensions.current = [
      // With a separator that never occurs, a pasted line break keeps its length and so every offset.
      EditorState.lineSeparator.of('\0\0'),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\s*[\r\n]\s*/g, ' ')),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': label,
        'aria-describedby': describedBy,
        'aria-multiline': 'false',
      }),
      showPlaceholder(placeholder),
      EditorState.phrases.of({
        Completions: t('query.phrases.completions'),
        'Control character': t('query.phrases.control'),
        'Selection deleted': t('query.phrases.deleted'),
      }),
      history(),
      // Nothing is chosen for the user, so Enter never turns a finished word into another.
      autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
      tooltips({ parent: document.body }),
      keymap.of([
        { key: 'Enter', run: () => true, shift: () => true },
        { key: 'Tab', run: acceptCompletion },
        ...standardKeymap,
        ...historyKeymap,
      ]),
      marks,
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
    ];
    // A change of language keeps the cursor and the steps to undo.
    view.current?.dispatch({ effects: StateEffect.reconfigure.of(extensions.current) });
  }, [t, label, placeholder, describedBy, complete]);

  useLayoutEffect(() => {
    const editor = new EditorView({ parent: parent.current!, extensions: extensions.current });
    view.current = editor;
    return () => {
      editor.destroy();
      view.current = null;
    };
  }, []);

  useLayoutEffect(() => {
    const editor = view.current!;
    // A query from outside starts afresh, so that undoing stops at it.
    if (editor.state.doc.toString() !== value)
      editor.setState(EditorState.create({ doc: value, extensions: extensions.current }));
    updateMarks(editor, undefined);
    const timer = setTimeout(updateMarks, UNDERLINE_DELAY_MS, editor, unknown);
    return () => clearTimeout(timer);
  });

  return <div className="editor" ref={parent} />;
}
