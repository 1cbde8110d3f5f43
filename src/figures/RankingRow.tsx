import { Ban, Check } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ModelId } from '../engine/models/index.ts';
import type { Piece } from '../engine/ranking/highlight.ts';
import { classes } from '../ui/classes.ts';
import { fixed, short } from '../ui/format.ts';
import { sameContent } from '../ui/same-content.ts';
import './RankingRow.css';
import { useTextLanguage } from '../ui/text-language.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import { scoreText, sumText } from './score-text.ts';
import { Pieces, shortened } from './terms.tsx';
import { useGlide } from './useGlide.ts';

interface Standing {
  rank: number;
  score: number;
  retrieved: boolean;
}

interface Description {
  title: Piece[];
  snippet: Piece[];
  strict: boolean;
  excluded: boolean;
}

interface Props {
  row: Standing &
    Description & {
      id: string;
      place: number;
      isRelevant?: boolean | undefined;
      before: Standing | undefined;
    };
  top: number;
  height: number;
  size: number;
  /** No more characters than this fit on a line. Hidden ones cost the browser as much as the rest. */
  room?: number;
  /** A row glides only within one query's ranking. */
  query?: string;
  model: ModelId;
  outOf: number | undefined;
  /** Marks the earlier score on the bar. */
  pinned: boolean;
  selected: boolean;
  hovered: boolean;
  onSelect: (id: string) => void;
  onHover: (id: string | undefined) => void;
  /** Controls at the end of the row. */
  children?: ReactNode;
}

const TICK = <Check aria-hidden />;

const Described = memo(function Described({
  title,
  snippet,
  strict,
  excluded,
  room,
}: Description & { room: number }) {
  const { t } = useTranslation();
  const lang = useTextLanguage();
  return (
    <>
      <span className="hit-title">
        <span className="clip" lang={lang}>
          <Pieces pieces={title} />
        </span>
        {strict && (
          <span className="flag strict" title={t('ranking.strictHint')}>
            {TICK} {t('ranking.strict')}
          </span>
        )}
        {excluded && (
          <span className="flag excluded" title={t('ranking.excludedHint')}>
            <Ban aria-hidden /> {t('ranking.excluded')}
          </span>
        )}
      </span>
      <span className="hit-snippet clip" lang={lang}>
        <Pieces pieces={shortened(snippet, room)} />
      </span>
    </>
  );
}, sameContent);

export function RankingRow({
  row,
  top,
  height,
  size,
  room = Infinity,
  query = '',
  model,
  outOf,
  pinned,
  selected,
  hovered,
  onSelect,
  onHover,
  children,
}: Props) {
  const { t } = useTranslation();
  const { id, rank, score, before, title, snippet, strict, excluded } = row;
  const rise = before && (before.retrieved || row.retrieved) ? before.rank - rank : 0;
  const places = short(Math.abs(rise));
  return (
    <li
      ref={useGlide(`${id}\n${query}`, top)}
      className={classes(
        'hit',
        !row.retrieved && 'below',
        row.isRelevant && 'relevant',
        selected && 'selected',
        hovered && 'hovered',
      )}
      style={{ top, height }}
      aria-posinset={row.place + 1}
      aria-setsize={size}
      onPointerEnter={() => onHover(id)}
      // The row under a resting pointer may have changed its document.
      onPointerMove={() => onHover(id)}
      onPointerLeave={() => onHover(undefined)}
    >
      <button aria-current={selected} tabIndex={selected ? 0 : -1} onClick={() => onSelect(id)}>
        <span className="hit-rank number">{short(rank)}</span>
        <span
          className={classes('hit-move number', rise > 0 ? 'up' : 'down')}
          role={rise === 0 ? undefined : 'img'}
          aria-label={rise === 0 ? undefined : t(rise > 0 ? 'access.up' : 'access.down', { places })}
        >
          {rise !== 0 && t(rise > 0 ? 'ranking.up' : 'ranking.down', { places })}
        </span>
        <Described {...{ title, snippet, strict, excluded, room }} />
        <span className="hit-score number">
          {outOf !== undefined && <small className="muted">{sumText(score, outOf)} </small>}
          {pinned && before && <small className="was">{fixed(before.score)} → </small>}
          {scoreText(score, model)}
        </span>
        {!row.retrieved && <span className="visually-hidden"> {t('compare.columns.notRetrieved')}</span>}
        <span className="hit-bar">
          <span style={{ scale: `${score.toFixed(2)} 1` }} />
          {pinned && before && <i style={{ left: `${before.score * 100}%` }} />}
        </span>
      </button>
      {children}
    </li>
  );
}
