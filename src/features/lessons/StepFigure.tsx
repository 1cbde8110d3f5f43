import { Formula } from '../../figures/Formula.tsx';
import type { Figure } from '../../state/lessons/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { ModelMap } from './ModelMap.tsx';

const tex = String.raw;
const marked = (latex: string) => tex`\htmlClass{misprint}{${latex}}`;
const root = (above: string, below: string) => tex`\left(\frac{${above}}{${below}}\right)^{1/p}`;
const OR = root(tex`\sum d_i^p`, 'n');
const andOver = (below: string) => `1-${root(tex`\sum q_i^p (1-d_i)^p`, below)}`;
const idfOver = (index: string) => tex`\frac{\mathit{idf}_x}{\max_i \mathit{idf}_{${index}}}`;

/** A lesson chooses among these, since only formulas of ours go to the typesetter. */
const FORMULAS: Record<Exclude<Figure, 'models'>, { right: string; printed?: string }> = {
  or: { right: tex`\mathrm{OR}=\sqrt{\frac{d_1^2+d_2^2}{2}}` },
  and: { right: tex`\mathrm{AND}=1-\sqrt{\frac{(1-d_1)^2+(1-d_2)^2}{2}}` },
  misprintedOr: { printed: marked('1-{}') + OR, right: OR },
  misprintedAnd: { printed: andOver(marked(tex`\sum d_i^p`)), right: andOver(tex`\sum q_i^p`) },
  misprintedIdf: { printed: idfOver(marked('x')), right: idfOver('i') },
};

/** A misprint is marked, and its correction shown, only once the step is explained. */
export function StepFigure({ figure, isRevealed }: { figure: Figure; isRevealed: boolean }) {
  const { t } = useTranslation();
  if (figure === 'models') return <ModelMap />;
  const { printed, right } = FORMULAS[figure];
  if (!printed)
    return (
      <div className="lesson-formula">
        <Formula latex={right} />
      </div>
    );
  const shown = isRevealed ? { printed, right } : { printed };
  return (
    <dl className="lesson-misprint" data-revealed={isRevealed}>
      {Object.entries(shown).map(([name, latex]) => (
        <div key={name} className="lesson-formula">
          <dt>{t(`learn.misprint.${name as 'right'}`)}</dt>
          <dd>
            <Formula latex={latex} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
