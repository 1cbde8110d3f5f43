import type { CSSProperties } from 'react';
import { classes } from '../ui/classes.ts';
import { useSize } from '../ui/useSize.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import './Tape.css';

interface Props {
  name: string;
  length: number;
  /** The postings near the pointer. */
  cells: { place: number; number: number; title: string; isKept: boolean }[];
  pointer: number;
  /** A result has no pointer: what lies from there on has just been added. */
  look: 'upper' | 'lower' | 'result';
  digits: number;
  className?: string | undefined;
}

/** A list of postings. The pointer walks along it until it is halfway across, and then the list slides instead. */
export function Tape({ name, length, cells, pointer, look, digits, className }: Props) {
  const { t } = useTranslation();
  const [ref, { width, rem }] = useSize();
  const pitch = Math.max(3.2, 1.3 + digits * 0.68) * rem;
  const room = Math.floor(width / pitch);
  const first = Math.max(0, Math.min(pointer - Math.floor(room / 2), length + 1 - room));
  const at = (place: number) => ({ translate: `${(place - first) * pitch}px` });
  return (
    <div className={classes('tape', look, className)} style={{ '--pitch': `${pitch}px` } as CSSProperties}>
      <p className="tape-name">
        <span className="clip">{name}</span>
        <span className="muted small number">{t('common.documents', { count: length })}</span>
      </p>
      <div
        className={classes('tape-track', first > 0 && 'cut-start', first + room < length && 'cut-end')}
        ref={ref}
      >
        <ol aria-label={name}>
          {cells
            .filter(({ place }) => place >= first - 1 && place <= first + room + 1)
            .map(({ place, number, title, isKept }) => (
              <li
                key={place}
                className={classes('number', isKept ? 'kept' : place < pointer && 'passed')}
                style={at(place)}
                title={title}
                aria-current={look === 'result' ? place >= pointer : place === pointer}
              >
                {number}
              </li>
            ))}
        </ol>
        {look !== 'result' && length <= first + room && (
          <span className="tape-end" style={at(length)} aria-hidden>
            {t('inside.merge.listEnd')}
          </span>
        )}
        {look !== 'result' && <span className="tape-pointer" style={at(pointer)} />}
      </div>
    </div>
  );
}
