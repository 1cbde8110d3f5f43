import type { Comparison } from '../../engine/evaluation/compare.ts';
import { classes } from '../../ui/classes.ts';
import './GainBar.css';

type Gain = Pick<Comparison, 'gain' | 'interval'>;

/** The stretch that takes in 0, and all finite gains with their intervals. */
export function gainRange(gains: (Gain | undefined)[], mark = 0) {
  const values = gains.flatMap((each) => (each ? [each.gain, ...(each.interval ?? [])] : []));
  const finite = [0, mark, ...values.filter(Number.isFinite)];
  // Rounded outwards, so that the axis mostly stays still under a slider.
  return [Math.floor(Math.min(...finite) * 20) / 20, Math.ceil(Math.max(...finite) * 20) / 20] as const;
}

/** Puts gains on one axis, as percentages of its length. ∞ lies at its end. */
export const scaleOver = (low: number, high: number) => (gain: number) =>
  100 * Math.min(1, (gain - low) / (high - low || 1));

export const gainScale = (gains: (Gain | undefined)[], mark = 0) => scaleOver(...gainRange(gains, mark));

interface Props {
  gain: Gain | undefined;
  scale: ReturnType<typeof gainScale>;
  /** A gain to hold this one against. */
  mark?: number | undefined;
}

/** A gain as a dot on its confidence interval, hollow if that takes in 0. The figures stand beside it as text. */
export function GainBar({ gain, scale, mark }: Props) {
  const at = (value: number) => ({ left: `${scale(value)}%` });
  const [low, high] = gain?.interval ?? [0, 0];
  return (
    <span className="gain-bar" aria-hidden>
      <i className="gain-zero" style={at(0)} />
      {mark !== undefined && <i className="gain-mark" style={at(mark)} />}
      {gain && (
        <>
          <i className="gain-interval" style={{ ...at(low), width: `${scale(high) - scale(low)}%` }} />
          <i className={classes('gain-dot', low <= 0 && high >= 0 && 'unsure')} style={at(gain.gain)} />
        </>
      )}
    </span>
  );
}
