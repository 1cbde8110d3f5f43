import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { memo } from 'react';
import { mark } from '../../state/relevance.ts';
import { useSetup } from '../../state/setup.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

interface Props {
  id: string;
  isRelevant: boolean | undefined;
  /** Only the selected row's buttons are stops for the Tab key. */
  isSelected: boolean;
  isHovered: boolean;
}

export const Verdict = memo(function Verdict({ id, isRelevant, isSelected, isHovered }: Props) {
  const { t } = useTranslation();

  function press(wanted: boolean) {
    const { relevant, notRelevant } = useSetup.getState().marks;
    // A second press takes the user's mark off. A topic's own judgment can only be overruled.
    const isOwn = (wanted ? relevant : notRelevant).includes(id);
    mark(id, isOwn ? undefined : isRelevant === wanted ? !wanted : wanted);
  }

  return (
    <span className="verdict">
      {([true, false] as const).map((wanted) => {
        const label = t(wanted ? 'relevance.relevant' : 'relevance.notRelevant');
        const Icon = wanted ? ThumbsUp : ThumbsDown;
        return (
          <button
            key={label}
            aria-label={label}
            title={label}
            aria-pressed={isRelevant === wanted}
            tabIndex={isSelected ? 0 : -1}
            onClick={() => press(wanted)}
          >
            {(isSelected || isHovered || isRelevant === wanted) && <Icon aria-hidden />}
          </button>
        );
      })}
    </span>
  );
});
