import { modelOf } from '../../engine/models/index.ts';
import { printTerm } from '../../engine/query/print.ts';
import type { Operator, Path } from '../../engine/query/tree.ts';
import { signedTerms, type Plan } from '../../engine/ranking/plan.ts';
import { axesOf, planeOf, plottedClause, type AxisChoice, type Plane } from '../../engine/ranking/plane.ts';
import { profileOfDocument, rowOf } from '../../engine/ranking/profiles.ts';
import { documentsBetween } from '../../engine/ranking/rank.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { fittedViewport, WHOLE_SQUARE } from '../../engine/ranking/scatter.ts';
import { normaliseLabel } from '../../engine/text/normalise.ts';
import { scatterOf } from '../scatters.ts';
import type { Session } from '../session.ts';
import { relevantIn, type Judged } from './relevance.ts';
import { companionsOf } from './words.ts';

interface PlotsRequest {
  run: Run;
  pin?: Run | undefined;
  selected?: string | undefined;
  /** A document under the pointer: by id in a list, by number on a plot. */
  hovered?: string | number | undefined;
  node?: Path | undefined;
  axes?: [number, AxisChoice] | undefined;
  zoom?: boolean;
  judged?: Judged;
}

/** This many leading documents are drawn with their rank. */
const LEADERS = 10;

function layoutOf(session: Session, run: Run, request: PlotsRequest, selected: number) {
  const gathered = session.gathered(run);
  const clause = gathered.plan && plottedClause(gathered.plan, request.node);
  if (!clause) return undefined;
  const axes = axesOf(clause, run, request.axes);
  const row = rowOf(gathered.profiles, profileOfDocument(gathered.profiles, selected));
  return { clause, axes, planeAs: (kind: Operator) => planeOf(clause, kind, axes, run, row) };
}

/** What the axes stand for, weights aside. Pinned contours mean nothing on other axes. */
const axesKey = ({ clause }: Plane) =>
  JSON.stringify(
    clause.operands
      .slice(0, 2)
      .map((axis) => signedTerms(axis).map(({ term, negated }) => [printTerm(term), negated])),
  );

/** The matrix cells behind the two axes, where dragging a point can edit them. */
function editableColumns(session: Session, run: Run, axes: Plan[]) {
  if (session.index.kind !== 'weights' || modelOf(run.model).reads !== 'weight') return undefined;
  const columns = axes.map((axis) => {
    const term = axis.kind === 'not' ? axis.operand : axis;
    const [id] =
      term.kind === 'term' ? session.gathered(run).terms[term.column]!.matcher.words[0]!.terms : [];
    const label = session.index.vocabulary.terms[id ?? -1];
    return session.sheet().labels.findIndex((each) => normaliseLabel(each) === label);
  });
  return columns.includes(-1) || columns[0] === columns[1] ? undefined : columns;
}

/** Everything on the plots except the contours, which the page draws from the planes. */
export function plots(session: Session, request: PlotsRequest) {
  const { run, pin, hovered, zoom = true } = request;
  const gathered = session.gathered(run);
  const selected = session.selected(run, request.selected);
  const layout = selected === undefined ? undefined : layoutOf(session, run, request, selected);
  const model = modelOf(run.model);
  // A word is offered where there is no plot without it, or where a third operand would set the model apart.
  const offersWord = !layout || (layout.clause.operands.length === 2 && !model.regroup);
  const context = { plan: gathered.plan, companions: offersWord ? companionsOf(gathered) : [] };
  if (!layout || selected === undefined) return { ...context, plotted: undefined };

  const pinned =
    pin && modelOf(pin.model).reads === model.reads ? layoutOf(session, pin, request, selected) : undefined;
  const own = layout.planeAs(layout.clause.kind);
  const columns = editableColumns(session, run, own.clause.operands.slice(0, 2));
  const fitted = columns || model.reads === 'presence' ? undefined : fittedViewport(own, gathered);
  const viewport = (zoom && fitted) || WHOLE_SQUARE;
  const ranking = session.ranking(run);
  const leaders = [...documentsBetween(ranking, 0, Math.min(LEADERS, ranking.total)).documents];
  const pointedAt = typeof hovered === 'string' ? session.numberOf(hovered) : hovered;

  const relevant = new Set(
    (request.judged ? relevantIn(session, request.judged) : []).map((number) =>
      profileOfDocument(gathered.profiles, number),
    ),
  );

  const kinds: Operator[] = model.kind === 'terms' ? [layout.clause.kind] : ['or', 'and'];
  const figures = kinds.map((kind) => {
    const plane = layout.planeAs(kind);
    const ghost = pinned?.planeAs(kind);
    const { xs, ys, dots } = scatterOf(session, run, plane, viewport);
    const marker = (number: number) => {
      const profile = profileOfDocument(gathered.profiles, number);
      return {
        number,
        ...session.label(number),
        ...session.standing(run, number),
        x: xs[profile]!,
        y: ys[profile]!,
      };
    };
    return {
      plane,
      ghost: ghost && axesKey(ghost) === axesKey(plane) ? ghost : undefined,
      dots,
      relevant: [...relevant].map((profile) => [xs[profile]!, ys[profile]!] as const),
      leaders: leaders.map(marker),
      selected: marker(selected),
      hovered:
        pointedAt !== undefined && pointedAt < session.index.ids.length ? marker(pointedAt) : undefined,
    };
  });
  const { clause, axes } = layout;
  return { ...context, plotted: { clause, axes, figures, viewport, crowded: fitted !== undefined, columns } };
}
