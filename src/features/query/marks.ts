import { StateEffect, StateField, type EditorState } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Span } from '../../engine/problems.ts';
import { termClass } from '../../figures/terms.tsx';
import { readingOf, termSpans, type Reading } from '../../state/query.ts';

// Each change to the editor makes the browser lay the page out. So typing colours the text in the same
// change, and the marks are set from outside only where they then differ.

interface Mark extends Span {
  className: string;
}

function syntaxMarks({ lexemes, colours, error }: Reading): Mark[] {
  const signs = lexemes.filter(({ type }) => type !== 'words');
  return [
    ...termSpans(lexemes).map(({ term, ...span }) => ({ ...span, className: termClass(colours, term) })),
    ...signs.map(({ start, end, type }) => ({ start, end, className: `sign ${type}` })),
    ...(error?.span ? [{ ...error.span, className: 'wrong' }] : []),
  ];
}

function marked(reading: Reading, unknown: Span[]) {
  const marks = [...syntaxMarks(reading), ...unknown.map((span) => ({ ...span, className: 'unknown' }))];
  const ranges = marks.map(({ start, end, className }) =>
    Decoration.mark({ class: className }).range(start, end),
  );
  return { reading, unknown, decorations: Decoration.set(ranges, true) };
}

const remark = StateEffect.define<Span[]>();
const readingIn = (state: EditorState) => readingOf(state.doc.toString());

export const marks = StateField.define<{ reading: Reading; unknown: Span[]; decorations: DecorationSet }>({
  create: (state) => marked(readingIn(state), []),
  update(value, { effects, changes, docChanged, newDoc }) {
    const given = effects.find((effect) => effect.is(remark))?.value;
    if (!given && !docChanged) return value;
    // A word that is being changed loses its mark.
    const moved = value.unknown
      .filter(({ start, end }) => !changes.touchesRange(start, end))
      .map(({ start, end }) => ({ start: changes.mapPos(start), end: changes.mapPos(end) }));
    const reading = readingOf(newDoc.toString());
    return marked(reading, given ?? (reading.error ? [] : moved));
  },
  provide: (field) => EditorView.decorations.from(field, ({ decorations }) => decorations),
});

/** `unknown` are the words that no document has, once that is known for the editor's text. */
export function updateMarks(editor: EditorView, unknown: Span[] | undefined) {
  const shown = editor.state.field(marks);
  const key = (spans: Span[]) => spans.map(({ start, end }) => [start, end]).join();
  const wanted = unknown ?? shown.unknown;
  if (shown.reading !== readingIn(editor.state) || key(wanted) !== key(shown.unknown))
    editor.dispatch({ effects: remark.of(wanted) });
}
