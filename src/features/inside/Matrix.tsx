import { useState, type CSSProperties, type UIEvent } from 'react';
import { ZONES } from '../../engine/collection.ts';
import { heat, HeatMap } from '../../figures/HeatMap.tsx';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { useSetup } from '../../state/setup.ts';
import { CELL_KINDS, DOCUMENT_ORDERS } from '../../state/views/inside.ts';
import { fixed, percent, short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useSize } from '../../ui/useSize.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { MAX_EXTENT } from '../../ui/useVirtualRows.ts';
import './Matrix.css';
import { TermSearch } from './parts.tsx';
import { selectDocument, setInside, useInside } from './setup.ts';

/** In rem. A matrix with room to spare gets cells up to `MOST_ZOOM` times this size. */
const CELL = { width: 2, height: 1.5 };
const HEAD = { width: 7, height: 6.5 };
const MOST_ZOOM = 2;

const countText = (count: number) => short(count, 1);
/** Without its leading zero, to fit a cell. A weight above 0 never reads as 0. */
const weightText = (weight: number): string =>
  weight > 0 && weight < 0.005 ? `<${weightText(0.01)}` : fixed(weight, 2).replace(/^0/, '');

/** One side of a table that scrolls by whole cells, as a spreadsheet does, so that it never shows a gap. */
function sideOf(count: number, cell: number, room: number, scrolled: number) {
  const fitting = Math.max(1, Math.floor(room / cell));
  const hidden = Math.max(0, count - fitting);
  const overflow = Math.min(MAX_EXTENT, hidden * cell);
  const first = hidden && Math.round(Math.min(1, Math.max(0, scrolled) / overflow) * hidden);
  return { overflow, window: [first, first + fitting + 1] as [number, number] };
}

export function Matrix() {
  const { t } = useTranslation();
  const { size, terms, kind } = useSummary();
  const doc = useSetup((setup) => setup.doc);
  const kinds = CELL_KINDS.filter((each) => kind !== 'weights' || each !== 'counts');
  const wanted = useInside('cells');
  const cells = kinds.includes(wanted) ? wanted : 'weights';
  const documentOrder = useInside('documentOrder');

  const [ref, { width, height, rem }] = useSize();
  const [scroll, setScroll] = useState({ scrollLeft: 0, scrollTop: 0 });
  const [rowCount, setRowCount] = useState(terms);
  const room = { width: width - HEAD.width * rem, height: height - HEAD.height * rem };
  const spare = Math.min(room.width / (size * CELL.width * rem), room.height / (terms * CELL.height * rem));
  const zoom = Math.min(MOST_ZOOM, Math.max(1, spare));
  const cell = { width: Math.floor(CELL.width * rem * zoom), height: Math.floor(CELL.height * rem * zoom) };
  const across = sideOf(size, cell.width, room.width, scroll.scrollLeft);
  const down = sideOf(rowCount, cell.height, room.height, scroll.scrollTop);

  const answer = useAnswer('termMatrix', ({ run, inside }) => ({
    run,
    cells,
    ranked: inside.documentOrder === 'ranking',
    search: inside.lookup,
    rows: down.window,
    columns: across.window,
  }));
  if (answer && answer.value.height !== rowCount) setRowCount(answer.value.height);
  const most = Math.max(
    0,
    ...(answer?.value.rows.flatMap((row) => row.cells.map((value) => value ?? 0)) ?? []),
  );
  const shown = answer?.request.cells;
  const hasZoneWeights = kind === 'text' && ZONES.some((zone) => answer?.request.run.zones[zone] !== 1);

  const tools = (
    <>
      <Segmented
        label={t('inside.matrix.cells')}
        value={cells}
        options={kinds.map((value) => ({ value, label: t(`inside.matrix.${value}`) }))}
        onChange={(next) => setInside({ cells: next })}
      />
      <Segmented
        label={t('inside.matrix.order')}
        value={documentOrder}
        options={DOCUMENT_ORDERS.map((value) => ({ value, label: t(`inside.matrix.${value}`) }))}
        onChange={(next) => setInside({ documentOrder: next })}
      />
      <TermSearch />
    </>
  );
  const sizes = {
    '--cell-width': `${cell.width}px`,
    '--cell-height': `${cell.height}px`,
    '--head-width': `${HEAD.width}rem`,
    '--head-height': `${HEAD.height}rem`,
    '--zoom': zoom,
  } as CSSProperties;
  const onScroll = ({ currentTarget: { scrollLeft, scrollTop } }: UIEvent) =>
    setScroll({ scrollLeft, scrollTop });

  return (
    <Panel
      title={t('inside.matrix.title')}
      className="inside-tall matrix-panel"
      exports="collection"
      tools={tools}
    >
      <div className="inside-scroller" ref={ref} tabIndex={0} style={sizes} onScroll={onScroll}>
        <div
          style={{ width: `calc(100% + ${across.overflow}px)`, height: `calc(100% + ${down.overflow}px)` }}
        >
          <div className="matrix-window" style={{ width, height }}>
            {answer && (
              <HeatMap
                label={t('inside.matrix.title')}
                size={[answer.value.height, size]}
                first={[answer.request.rows[0], answer.request.columns[0]]}
                {...answer.value}
                most={most}
                isWide={zoom > 1.5}
                cellText={shown === 'weights' ? weightText : countText}
                selected={doc}
                onSelect={selectDocument}
              />
            )}
          </div>
        </div>
      </div>
      <div className="matrix-foot muted small">
        <p>
          {answer &&
            t('inside.matrix.summary', {
              terms,
              documents: size,
              share: percent(answer.value.filled / (terms * size || 1), 2),
            })}{' '}
          {shown === 'counts' && hasZoneWeights && t('inside.matrix.zones')}
        </p>
        {shown !== 'presence' && (
          <p className="matrix-scale number" title={t('inside.matrix.scale')}>
            0{' '}
            <span
              style={{ background: `linear-gradient(90deg, ${[0, 0.25, 0.5, 0.75, 1].map(heat).join()})` }}
            />{' '}
            {short(most, 2)}
          </p>
        )}
      </div>
    </Panel>
  );
}
