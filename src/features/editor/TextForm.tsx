import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { TextDocument } from '../../engine/collection.ts';
import { edit, holdUnsaved } from '../../state/collections/edits.ts';
import { useCollection } from '../../state/collections/open.ts';
import { tell } from '../../state/messages.ts';
import { useTextLanguage } from '../../ui/text-language.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

interface Props {
  position: number;
  saved: TextDocument;
  isNew: boolean;
  /** Controls for the foot of the form. */
  children: ReactNode;
}

const PAUSE_MS = 700;

/** One document. A change is saved after a pause in the typing, and on leaving the field or the form. */
export function TextForm({ position, saved, isNew, children }: Props) {
  const { t } = useTranslation();
  const lang = useTextLanguage();
  const [draft, setDraft] = useState(saved);
  const [committed, setCommitted] = useState(saved);
  const [collection] = useState(() => useCollection.getState().open?.key);
  // All the typing in one visit to a field is one step to undo.
  const gesture = useRef({});

  function saveText() {
    if (draft === committed || useCollection.getState().open?.key !== collection) return;
    setCommitted(draft);
    void edit({ type: 'putText', position, text: { ...draft, id: '' } }, gesture.current).then(
      (problem) => problem && tell(problem),
    );
  }

  /** An id is saved apart from the text, and only when it is complete, since it can be refused. */
  async function saveId(typed: string) {
    const id = typed.trim();
    if (id === '' || id === saved.id || useCollection.getState().open?.key !== collection) return;
    const problem = await edit({ type: 'putText', position, text: { ...draft, id } });
    if (problem) tell(problem);
    if (problem && idField.current) idField.current.value = saved.id;
  }

  const idField = useRef<HTMLInputElement>(null);
  const saveSoon = useEffectEvent(saveText);
  useEffect(() => {
    if (draft === committed) return;
    const release = holdUnsaved();
    const timer = setTimeout(saveSoon, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      release();
    };
  }, [draft, committed]);
  useEffect(() => () => saveSoon(), []);

  const field = (name: 'title' | 'abstract' | 'text') => ({
    lang,
    value: draft[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => setDraft({ ...draft, [name]: target.value }),
    onBlur() {
      saveText();
      gesture.current = {};
    },
  });

  return (
    <div className="text-form">
      <label className="field">
        {t('common.id')}
        <input ref={idField} defaultValue={saved.id} onBlur={({ target }) => void saveId(target.value)} />
      </label>
      <label className="field">
        {t('common.zones.title')}
        <input autoFocus={isNew} {...field('title')} />
      </label>
      <label className="field">
        {t('common.zones.abstract')}
        <textarea rows={saved.abstract ? 8 : 2} {...field('abstract')} />
      </label>
      <label className="field">
        {t('common.zones.text')}
        <textarea rows={saved.abstract ? 2 : 8} {...field('text')} />
      </label>
      {children}
    </div>
  );
}
