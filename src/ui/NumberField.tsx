import { useState } from 'react';
import { typedNumber } from '../engine/typed-number.ts';
import { plain } from './format.ts';
import { useTranslation } from './useTranslation.ts';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** Takes effect while one types, whenever the text is a number in range. */
export function NumberField({ label, value, min, max, onChange }: Props) {
  const { t } = useTranslation();
  const [draft, setDraft] = useState<{ text: string; over: number }>();
  // A draft lasts until the value is changed from elsewhere.
  const text = draft?.over === value ? draft.text : plain(value);
  const isBad = typedNumber(text, { min, max }) === undefined;
  return (
    <span className="number-field">
      <input
        className="number"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={isBad}
        value={text}
        onChange={({ target }) => {
          const typed = typedNumber(target.value, { min, max });
          setDraft({ text: target.value, over: typed ?? value });
          if (typed !== undefined) onChange(typed);
        }}
        onFocus={({ target }) => target.select()}
        onBlur={() => setDraft(undefined)}
      />
      {isBad && <span role="alert">{t('common.range', { min: plain(min), max: plain(max) })}</span>}
    </span>
  );
}
