import { CornerDownLeft } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { dialectOf } from '../../engine/query/dialect.ts';
import { SoftboolError, type Notice } from '../../engine/problems.ts';
import { readSynonyms } from '../../engine/query/concepts.ts';
import type { Term } from '../../engine/query/tree.ts';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

interface Props {
  id: string;
  label: string;
  placeholder: string;
  onAdd: (terms: Term[]) => void;
}

/** Takes synonyms, and offers the collection's words meanwhile. */
export function TermField({ id, label, placeholder, onAdd }: Props) {
  const { t } = useTranslation();
  const dialect = dialectOf(useSummary());
  const [draft, setDraft] = useState('');
  const [problem, setProblem] = useState<Notice>();
  const offered = useAnswer('complete', () => (draft.length > 1 ? { prefix: draft } : undefined));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    try {
      const terms = readSynonyms(draft, dialect);
      if (terms.length > 0) onAdd(terms);
      setDraft('');
    } catch (error) {
      if (!(error instanceof SoftboolError)) throw error;
      setProblem(error.toNotice());
    }
  }

  return (
    <form onSubmit={submit}>
      <input
        id={id}
        aria-label={label}
        aria-invalid={problem !== undefined}
        list={`${id}words`}
        autoComplete="off"
        autoCapitalize="none"
        placeholder={placeholder}
        value={draft}
        onChange={({ target }) => {
          setDraft(target.value);
          setProblem(undefined);
        }}
      />
      <datalist id={`${id}words`}>
        {draft !== '' &&
          offered?.value.map(({ word, df }) => (
            <option key={word} value={word} label={t('inside.concepts.hitCount', { count: df })} />
          ))}
      </datalist>
      {draft !== '' && (
        <Button type="submit" look="quiet" icon={CornerDownLeft} label={t('inside.concepts.add')} />
      )}
      {problem && (
        <p className="problem small" role="alert">
          {say(problem)}
        </p>
      )}
    </form>
  );
}
