import { use } from 'react';
import { printTerm } from '../engine/query/print.ts';
import { childPath, childrenOf, ROOT, wordsKey, type Path, type QueryNode } from '../engine/query/tree.ts';
import { classes } from '../ui/classes.ts';
import { fixed, plain, short } from '../ui/format.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import './QueryTree.css';
import { termClass, TermColours } from './terms.tsx';

interface Props {
  tree: QueryNode;
  /** A node without a value is one that the model does not use. */
  values: ReadonlyMap<Path, number>;
  /** Values are 0 or 1, and need no decimals. */
  whole?: boolean;
  /** Replaces the outermost operator, which a model that reads a set of terms ignores. */
  rootLabel?: string | undefined;
  selected?: Path | undefined;
  onSelect?: (path: Path) => void;
  /** With the keys of the terms under the node; none on leaving. */
  onHover?: (terms: string[]) => void;
}

const OPERANDS_SHOWN = 30;

const termsUnder = (node: QueryNode): string[] =>
  node.kind === 'term' ? [wordsKey(node.words)] : childrenOf(node).flatMap(termsUnder);

function Branch({ node, path, ...props }: Props & { node: QueryNode; path: Path }) {
  const { t } = useTranslation();
  const colours = use(TermColours);
  const value = props.values.get(path);
  const children = childrenOf(node);
  const hidden = children.length - OPERANDS_SHOWN;
  return (
    <li>
      <button
        className={classes(
          'node',
          node.kind === 'term' && termClass(colours, wordsKey(node.words)),
          value === undefined && 'unused',
        )}
        style={{ backgroundSize: `${Math.round((value ?? 0) * 100)}% 3px` }}
        tabIndex={props.onSelect ? 0 : -1}
        aria-pressed={path === props.selected}
        onClick={() => props.onSelect?.(path)}
        onPointerEnter={() => props.onHover?.(termsUnder(node))}
        onPointerLeave={() => props.onHover?.([])}
      >
        <span className="clip">
          {node.kind === 'term'
            ? printTerm(node)
            : (path === ROOT && props.rootLabel) || node.kind.toUpperCase()}
        </span>{' '}
        {'p' in node && node.p !== undefined && <small>{t('tree.ownP', { p: plain(node.p) })} </small>}
        {node.weight !== 1 && <small>{t('tree.weight', { weight: plain(node.weight) })} </small>}
        {value !== undefined && <b className="number">{props.whole ? short(value, 3) : fixed(value)}</b>}
      </button>
      {children.length > 0 && (
        <ul>
          {children.slice(0, OPERANDS_SHOWN).map((child, i) => (
            <Branch key={i} {...props} node={child} path={childPath(path, i)} />
          ))}
          {hidden > 0 && <li className="muted">{t('common.more', { count: hidden })}</li>}
        </ul>
      )}
    </li>
  );
}

/** The query with a value at each node, the root at the left. */
export function QueryTree(props: Props) {
  const { t } = useTranslation();
  return (
    <ul className="tree" aria-label={t('tree.label')}>
      <Branch {...props} node={props.tree} path={ROOT} />
    </ul>
  );
}
