import { t } from 'i18next';
import type { Run } from '../../engine/ranking/run.ts';
import { scoringText } from '../../figures/compare/column-text.ts';
import { weightingText } from '../../figures/run-text.ts';
import { ask } from '../../state/answers.ts';
import { nameOf } from '../../state/collections/edits.ts';
import { useCollection } from '../../state/collections/open.ts';
import { columnRuns } from '../../state/comparing.ts';
import { useShown } from '../../state/query.ts';
import { useSetup } from '../../state/setup.ts';
import type { Subject } from '../../ui/Panel.tsx';
import { PICTURE_FILES } from '../../ui/picture/files.ts';
import { pictureOf } from '../../ui/picture/picture.ts';
import { latexOf } from './latex.ts';

/** Something that a panel can save. */
export interface Offer {
  name: string;
  /** File endings, each with the way to make its file. */
  files: [string, () => Promise<Blob>][];
  /** What can also be copied. */
  text?: string;
}

const QUERY_SHOWN = 200;

/** What a picture needs to say, once it is away from the page's controls. */
function captionOf(subject: Subject, run: Run) {
  const { query } = run;
  const open = useCollection.getState().open!;
  const isWeighted = (subject === 'run' || subject === 'columns') && open.summary.kind !== 'weights';
  return [
    subject !== 'collection' && (query.length > QUERY_SHOWN ? `${query.slice(0, QUERY_SHOWN)}…` : query),
    subject === 'run' && scoringText(run),
    isWeighted && weightingText(run),
    nameOf(open),
  ];
}

function pictures(panel: HTMLElement, title: string, caption: (string | false)[]): Offer[] {
  if (panel.querySelector(':scope > .empty')) return [];
  const marked = [...panel.querySelectorAll<HTMLElement>('[data-picture]')];
  const parts = marked.some(({ dataset }) => dataset.picture === '') ? marked : [panel, ...marked];
  return parts.map((part) => {
    const draw = () => {
      const legends = [...panel.querySelectorAll('[data-legend]')].filter(
        (each) => !part.contains(each) || each.closest('.panel-head'),
      );
      const about =
        part.closest('[data-caption]') ??
        panel.querySelector(':scope > [data-caption], .panel-head > [data-caption]');
      const words = [about?.getAttribute('data-caption'), ...caption].filter(Boolean);
      return pictureOf([part, ...legends], { title, caption: words.join(' · ') });
    };
    return {
      name: part.dataset.picture ?? '',
      files: PICTURE_FILES.map(([ending, fileOf]) => [ending, async () => fileOf(await draw())]),
    };
  });
}

/** The typesetter keeps each formula's source beside it, so what is saved is what is shown. */
function formulas(panel: Element): Offer[] {
  const steps = [...panel.querySelectorAll<HTMLElement>('[data-formula]')].map((step) => ({
    name: step.dataset.formula!,
    sides: [...step.querySelectorAll('annotation')].map((source) => source.textContent),
  }));
  const each = steps.map(({ name, sides }) => ({ name, text: latexOf(name, sides) }));
  const all = { name: t('slides.export.allSteps'), text: each.map(({ text }) => text).join('') };
  return (each.length > 1 ? [all, ...each] : each).map((offer) => ({
    ...offer,
    files: [['tex', () => Promise.resolve(new Blob([offer.text], { type: 'application/x-tex' }))]],
  }));
}

function rankings(runs: Run[]): Offer[] {
  async function csv(run: Run) {
    const file = await ask('rankingFile', { run });
    if (!file) throw new Error('The worker gave no ranking.');
    return file;
  }
  return runs
    .filter(({ query }) => query.trim() !== '')
    .map((run) => ({ name: scoringText(run), files: [['csv', () => csv(run)]] }));
}

export function offersOf(panel: HTMLElement, title: string, subject: Subject) {
  const { run } = useShown.getState();
  const runs = subject === 'columns' ? columnRuns(run, useSetup.getState().compare) : [];
  return {
    pictures: subject === 'ranking' ? [] : pictures(panel, title, captionOf(subject, run)),
    formulas: formulas(panel),
    rankings: rankings(subject === 'ranking' ? [run] : runs),
  };
}
