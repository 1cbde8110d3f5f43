import { useTranslation } from '../../ui/useTranslation.ts';
import './Letter.css';

const SIDES = ['a', 'b'] as const;

/** The class that gives document A or B its colour, by its place in the pair. */
export const markClass = (place: number) => SIDES[place] && `marked-${SIDES[place]}`;

/** The badge of document A or B. */
export function Letter({ place }: { place: number }) {
  const { t } = useTranslation();
  const side = SIDES[place];
  return side && <b className={`pair-letter ${markClass(place)}`}>{t(`compare.letters.${side}`)}</b>;
}
