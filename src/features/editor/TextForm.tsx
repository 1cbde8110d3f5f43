import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TextDocument } from '../../engine/collection.ts';
import { edit } from '../../state/collections/edits.ts';
import { tell } from '../../state/messages.ts';

/** One document. A change is saved on leaving its field, or the form. */
export function TextForm({ position, saved }: { position: number; saved: TextDocument }) {
  const { t } = useTranslation();
  const [draft, setDraft] = useState(saved);
  const isDirty = useRef(false);

  async function commit() {
    if (!isDirty.current) return;
    isDirty.current = false;
    const problem = await edit({
      type: 'putText',
      position,
      text: { ...draft, id: draft.id.trim() || saved.id },
    });
    if (!problem) return;
    // Only the id can be at fault, and the text must not go with it.
    tell(problem);
    setDraft((current) => ({ ...current, id: saved.id }));
    await edit({ type: 'putText', position, text: { ...draft, id: saved.id } });
  }

  const commitOnLeaving = useEffectEvent(commit);
  useEffect(() => () => void commitOnLeaving(), []);

  const field = (name: 'id' | 'title' | 'abstract' | 'text') => ({
    value: draft[name] ?? '',
    onBlur: () => void commit(),
    onChange({ target }: { target: { value: string } }) {
      isDirty.current = true;
      setDraft({ ...draft, [name]: target.value });
    },
  });

  return (
    <div className="text-form">
      <label className="field">
        {t('common.id')}
        <input {...field('id')} />
      </label>
      <label className="field">
        {t('common.zones.title')}
        <input {...field('title')} />
      </label>
      <label className="field">
        {t('common.zones.abstract')}
        <textarea rows={saved.abstract ? 8 : 2} {...field('abstract')} />
      </label>
      <label className="field">
        {t('common.zones.text')}
        <textarea rows={saved.abstract ? 2 : 8} {...field('text')} />
      </label>
    </div>
  );
}
