import { memo } from 'react';
import type { ModelId } from '../../engine/models/index.ts';
import { Letter, markClass } from '../../figures/compare/Letter.tsx';
import { scoreText } from '../../figures/score-text.ts';
import { markDocument } from '../../state/comparing.ts';
import { hoverDocument, useHover } from '../../state/hover.ts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { sameContent } from '../../ui/same-content.ts';
import { useTextLanguage } from '../../ui/text-language.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { Listing } from './types.ts';

interface Props {
  listing: Listing;
  model: ModelId;
  /** The model with its parameters. */
  name: string;
  marked: string[];
}

/** The top of one ranking, then a line for the rest, then A and B if they are among the rest. */
export const ColumnList = memo(function ColumnList({
  listing: { rows, further, tiedBelow },
  model,
  name,
  marked,
}: Props) {
  const { t } = useTranslation();
  const lang = useTextLanguage();
  const hovered = useHover(({ document }) => document);

  function item(
    { id, title, rank, score, retrieved }: Listing['rows'][number],
    line: number,
    isTied: boolean,
  ) {
    const place = marked.indexOf(id);
    return (
      <li
        key={line}
        className={classes(markClass(place), id === hovered && 'pointed', !retrieved && 'dropped')}
      >
        <button
          title={title}
          aria-pressed={place === 0}
          onClick={({ shiftKey }) => markDocument(id, shiftKey ? 'b' : 'a', marked)}
          onPointerEnter={() => hoverDocument(id)}
          onPointerMove={() => hoverDocument(id)}
          onPointerLeave={() => hoverDocument(undefined)}
        >
          <span className={classes('column-rank number', isTied && 'tied')}>{short(rank)}</span>{' '}
          <span className="clip" lang={lang}>
            {title}
          </span>{' '}
          {place >= 0 && <Letter place={place} />}{' '}
          <span className="column-score number push">{scoreText(score, model)}</span>
          {!retrieved && <span className="visually-hidden"> {t('compare.columns.notRetrieved')}</span>}
        </button>
      </li>
    );
  }

  return (
    <ol className="column-list" aria-label={t('compare.columns.list', { model: name })}>
      {rows.map((row, i) =>
        item(
          row,
          i,
          rows[i - 1]?.rank === row.rank || (rows[i + 1] ? rows[i + 1]!.rank === row.rank : tiedBelow > 0),
        ),
      )}
      <li className="column-rest clip" aria-hidden={tiedBelow === 0}>
        {tiedBelow > 0 && t('compare.columns.tied', { count: tiedBelow, rank: short(rows.at(-1)!.rank) })}
      </li>
      {further.map((row, i) => item(row, i, row.rank === rows.at(-1)!.rank))}
    </ol>
  );
}, sameContent);
