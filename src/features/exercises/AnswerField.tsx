import { useId } from 'react';
import { TEXT_LIMIT } from '../../engine/exercises/assignment.ts';
import { documentsTyped, numberTyped } from '../../engine/exercises/check.ts';
import { upTo } from '../../engine/exercises/dice.ts';
import type { DocumentsPart, NumberPart } from '../../engine/exercises/question.ts';
import { typedNumber } from '../../engine/typed-number.ts';
import { Button } from '../../ui/Button.tsx';
import { plain } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { documentList, documentName } from './wording.ts';

interface Props<Part> {
  part: Part;
  text: string;
  describedBy: string;
  onChange: (text: string) => void;
}

export function NumberAnswer({ part, text, describedBy, onChange }: Props<NumberPart>) {
  const { t } = useTranslation();
  const id = useId();
  const value = numberTyped(text, part);
  const isPlain = value === typedNumber(text, { min: -Infinity, max: Infinity });
  return (
    <span className="row">
      <label className="row">
        {t(`exercises.parts.${part.name}`)}
        {/* A phone's decimal keypad has no slash or minus, so the whole keyboard is asked for. */}
        <input
          className="number"
          autoComplete="off"
          maxLength={TEXT_LIMIT}
          aria-describedby={`${describedBy} ${id}`}
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
      <span id={id} className="muted small number">
        {value !== undefined && !isPlain && `= ${plain(value)}`}
      </span>
    </span>
  );
}

/** A button for each document. An order is spelt out beside them as it grows. */
export function DocumentsAnswer({
  part,
  text,
  describedBy,
  onChange,
  count,
}: Props<DocumentsPart> & { count: number }) {
  const { t } = useTranslation();
  const chosen = documentsTyped(text);
  const isOrder = part.name === 'order';
  const places = upTo(count).map((place) =>
    place > chosen.length ? '__' : documentName(chosen[place - 1]!),
  );
  function toggle(document: number) {
    const next = chosen.includes(document)
      ? chosen.filter((each) => each !== document)
      : [...chosen, document];
    onChange(documentList(isOrder ? next : next.sort((a, b) => a - b)));
  }
  return (
    <div
      className="exercise-picks row"
      role="group"
      aria-label={t(`exercises.parts.${part.name}`)}
      aria-describedby={describedBy}
    >
      {upTo(count).map((document) => (
        <Button key={document} aria-pressed={chosen.includes(document)} onPress={() => toggle(document)}>
          {documentName(document)}
        </Button>
      ))}
      {isOrder && <output className="number">{places.join(' > ')}</output>}
    </div>
  );
}
