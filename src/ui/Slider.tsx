import { Pause, Play } from 'lucide-react';
import { memo, useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { plain } from './format.ts';
import { NumberField } from './NumberField.tsx';
import './Slider.css';
import { nearestStop } from './stops.ts';
import { useLatest } from './useLatest.ts';
import { useSweep } from './useSweep.ts';
import { useTranslation } from './useTranslation.ts';

interface Props {
  label: string;
  /** Shown in the place of the label. */
  caption?: ReactNode;
  value: number;
  stops: number[];
  /** The field takes values up to this, where that is past the last stop. */
  max?: number;
  ticks?: { value: number; meaning?: string }[];
  playable?: boolean;
  onChange: (value: number) => void;
}

const PlayButton = memo(function PlayButton({
  name,
  playing,
  onPress,
}: {
  name: string;
  playing: boolean;
  onPress: () => void;
}) {
  const { t } = useTranslation();
  return (
    <Button
      icon={playing ? Pause : Play}
      label={t(playing ? 'common.pause' : 'common.sweep', { name })}
      onPress={onPress}
    />
  );
});

export function Slider({ label, caption = label, value, stops, max, ticks, playable, onChange }: Props) {
  const { t } = useTranslation();
  const { playing, play, pause } = useSweep(stops, value, onChange);
  const [paused, setPaused] = useState<number>();
  const last = stops.length - 1;
  const stop = nearestStop(stops, value);
  const at = (place: number) => ({ '--at': place / last }) as CSSProperties;

  function set(next: number) {
    pause();
    onChange(next);
  }

  function toggle() {
    if (!playing) return play(paused === stop && stop < last ? stop : 0);
    setPaused(stop);
    pause();
  }

  const onPlay = useLatest(toggle);

  return (
    <div className="slider">
      <span className="slider-caption" aria-hidden>
        {caption}
      </span>
      <div className="slider-track">
        <input
          type="range"
          aria-label={label}
          aria-valuetext={plain(value)}
          max={last}
          value={stop}
          style={at(stop)}
          onChange={({ target }) => set(stops[target.valueAsNumber]!)}
        />
        {ticks && (
          <div className="slider-ticks" aria-hidden>
            {ticks.map((tick) => (
              <span
                key={tick.value}
                style={at(nearestStop(stops, tick.value))}
                onClick={() => set(tick.value)}
              >
                <b>{plain(tick.value)}</b> <small>{tick.meaning}</small>
              </span>
            ))}
          </div>
        )}
      </div>
      <NumberField
        label={t('common.valueOf', { name: label })}
        value={value}
        min={stops[0]!}
        max={max ?? stops[last]!}
        onChange={set}
      />
      {playable && <PlayButton name={label} playing={playing} onPress={onPlay} />}
    </div>
  );
}
