import { PARAMETERS } from '../../engine/models/index.ts';
import { nodeAt, weightHolder, type Path, type QueryNode } from '../../engine/query/tree.ts';
import { ParameterSlider } from '../../figures/ParameterSlider.tsx';
import { readingOf, rewriteQuery, useShown } from '../../state/query.ts';
import { Slider } from '../../ui/Slider.tsx';
import { evenStops } from '../../ui/stops.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Alternatives } from './Alternatives.tsx';

const WEIGHT_STOPS = [...evenStops(0, 1, 0.05), ...evenStops(1.1, 2, 0.1), ...evenStops(2.25, 5, 0.25)];
const LARGEST_WEIGHT = 1000;
const P = PARAMETERS.find(({ name }) => name === 'p')!;

function withoutP(node: QueryNode): QueryNode {
  return 'operands' in node ? { kind: node.kind, operands: node.operands, weight: node.weight } : node;
}

/** The selected node's weight and, for an operator, its own p. Both rewrite the query. */
export function NodeSliders({ path }: { path: Path | undefined }) {
  const { t } = useTranslation();
  const query = useShown(({ run }) => run.query);
  const p = useShown(({ run }) => (path === undefined ? undefined : run.p));
  const { tree } = readingOf(query);
  const node = tree && path !== undefined && nodeAt(tree, path);
  if (!node || p === undefined) return <p className="muted small">{t('tree.hint')}</p>;

  const holder = weightHolder(tree, path);

  return (
    <div className="node-sliders">
      <Slider
        label={t('tree.weightSlider')}
        value={nodeAt(tree, holder)!.weight}
        stops={WEIGHT_STOPS}
        max={LARGEST_WEIGHT}
        onChange={(weight) => rewriteQuery(holder, (each) => ({ ...each, weight }))}
      />
      {'operands' in node && (
        <ParameterSlider
          parameter={P}
          label={t('tree.pSlider')}
          compact
          value={node.p ?? p}
          onChange={(own) => rewriteQuery(path, () => ({ ...node, p: own }))}
        />
      )}
      {'operands' in node && node.p !== undefined && (
        <button className="link small" onClick={() => rewriteQuery(path, withoutP)}>
          {t('tree.followMainP')}
        </button>
      )}
      {(node.kind === 'term' || node.kind === 'or') && <Alternatives query={query} path={path} />}
    </div>
  );
}
