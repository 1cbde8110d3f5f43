import { use } from 'react';
import { unaccent } from '../engine/text/normalise.ts';
import type { Traced } from '../engine/text/trace.ts';
import { classes } from '../ui/classes.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import './Gloss.css';
import { termClass, TermColours } from './terms.tsx';

interface Props {
  label: string;
  /** `colour` is the key of the query term that a token matches. */
  tokens: (Traced & { colour: string | undefined })[];
  lit: string | undefined;
  onLight: (term: string | undefined) => void;
}

const AFTER_SHOWN = 4;

/** The token with the ending that its stem drops or changes set apart. */
function Written({ written, form, term }: Traced) {
  // Where normalising changes the length, the letters cannot be matched up.
  const bare = unaccent(form);
  let kept = bare.length === written.length ? 0 : written.length;
  while (kept < written.length && bare[kept] === term[kept]) kept++;
  return (
    <>
      {written.slice(0, kept)}
      {kept < written.length && <span className="gloss-ending">{written.slice(kept)}</span>}
    </>
  );
}

/** A text set as linguists gloss one: each token over the term that it becomes. */
export function Gloss({ label, tokens, lit, onLight }: Props) {
  const { t } = useTranslation();
  const colours = use(TermColours);
  return (
    <ol className="gloss" aria-label={label} onPointerLeave={() => onLight(undefined)}>
      {tokens.map((token) => (
        <li
          key={token.position}
          className={classes(token.isStop && 'stop', token.term === lit && 'lit')}
          onPointerEnter={() => onLight(token.term)}
        >
          <span className="visually-hidden">
            {t(token.isStop ? 'inside.text.stopToken' : 'inside.text.token', { replace: token })}
          </span>
          <small className="number" aria-hidden>
            {token.position}
          </small>
          <span className="gloss-token" aria-hidden>
            <Written {...token} />
            <span className="muted">{token.after.slice(0, AFTER_SHOWN)}</span>
          </span>
          <span
            className={classes('gloss-term', token.colour !== undefined && termClass(colours, token.colour))}
            aria-hidden
          >
            {token.term}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** What the looks in a gloss mean. */
export function GlossKey() {
  const { t } = useTranslation();
  return (
    <p className="gloss-key" aria-hidden>
      <span className="gloss-term">{t('inside.text.key.term')}</span>
      <span className="stop">
        <span className="gloss-term">{t('inside.stopWord')}</span>
      </span>
      <span className="gloss-ending">{t('inside.text.key.ending')}</span>
    </p>
  );
}
