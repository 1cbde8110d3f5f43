import { memo } from 'react';
import { MERGE_ORDERS } from '../../engine/ranking/merges.ts';
import type { Answer } from '../../state/answers.ts';
import { percent, short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { ListName } from './ListName.tsx';
import { Bar } from './parts.tsx';
import { setInside, useInside } from './setup.ts';

type Orders = NonNullable<Answer<'mergePlans'>['value']>['orders'];

const MERGES_SHOWN = 7;

/** What each order costs in all, and the merges of the chosen one around the current merge. */
export const MergeOrders = memo(function MergeOrders({
  orders,
  current,
}: {
  orders: Orders;
  current: number;
}) {
  const { t } = useTranslation();
  const chosen = useInside('mergeOrder');
  const { merges } = orders[chosen];
  const [written, shortest] = [orders.written.comparisons, orders.shortest.comparisons];
  const verdict = written === shortest ? 'same' : shortest < written ? 'saves' : 'costs';
  const first = Math.max(0, Math.min(current - Math.floor(MERGES_SHOWN / 2), merges.length - MERGES_SHOWN));
  const later = merges.length - first - MERGES_SHOWN;
  return (
    <Panel title={t('inside.merge.orders.title')} className="merge-orders" exports="query">
      <div role="radiogroup" aria-label={t('inside.merge.orders.title')}>
        {MERGE_ORDERS.map((mergeOrder) => (
          <label key={mergeOrder} className="merge-order">
            <input
              type="radio"
              name="mergeOrder"
              checked={mergeOrder === chosen}
              onChange={() => setInside({ mergeOrder, step: 0 })}
            />
            <span>{t(`inside.merge.orders.${mergeOrder}`)}</span>{' '}
            <span className="number">
              {t('inside.merge.comparisonCount', { count: orders[mergeOrder].comparisons })}
            </span>
            <Bar share={orders[mergeOrder].comparisons / Math.max(1, written, shortest)} />
          </label>
        ))}
      </div>
      <p className="inside-note">
        {t(`inside.merge.orders.${verdict}`, {
          more: short(Math.abs(written - shortest)),
          share: percent(1 - shortest / written, 1),
        })}
      </p>
      <ol className="merge-list" aria-label={t('inside.merge.orders.merges')}>
        {merges
          .slice(first, first + MERGES_SHOWN)
          .map(({ kind, left, right, length, comparisons, before }, i) => (
            <li key={first + i}>
              <button
                aria-current={first + i === current && 'step'}
                onClick={() => setInside({ step: before.steps + 1 })}
              >
                <span className="muted number">{first + i + 1}</span>{' '}
                <span className="clip">
                  <ListName source={left.source} /> {t(`inside.merge.operators.${kind}`)}{' '}
                  <ListName source={right.source} />
                </span>{' '}
                <small className="muted number">
                  {t('inside.merge.orders.sizes', {
                    left: left.length,
                    right: right.length,
                    result: length,
                    count: comparisons,
                  })}
                </small>
              </button>
            </li>
          ))}
      </ol>
      {later > 0 && <p className="muted small">{t('common.more', { count: later })}</p>}
    </Panel>
  );
});
