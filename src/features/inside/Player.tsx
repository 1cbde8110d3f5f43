import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { setInside, useInside } from './setup.ts';

const SPEEDS = ['slow', 'quick', 'whole'] as const;
const MOST_STOPS = 1000;
const WHOLE = { ms: 10_000, ticks: 100 };

function paceOf(speed: (typeof SPEEDS)[number], steps: number) {
  if (speed !== 'whole') return { ms: speed === 'slow' ? 1100 : 300, stride: 1 };
  const stride = Math.ceil(steps / WHOLE.ticks);
  return { ms: (WHOLE.ms * stride) / steps, stride };
}

/** `ends` are the last steps of the merges. */
export function Player({ ends }: { ends: number[] }) {
  const { t } = useTranslation();
  const steps = ends.at(-1)!;
  const step = Math.min(useInside('step'), steps);
  const [speed, setSpeed] = useState<(typeof SPEEDS)[number]>('slow');
  const [isPlaying, setPlaying] = useState(false);
  const stops = useMemo(() => {
    const last = Math.min(steps, MOST_STOPS);
    return Array.from({ length: last + 1 }, (_, i) => Math.round((i * steps) / last));
  }, [steps]);

  const { ms, stride } = paceOf(speed, steps);
  function advance(from: number) {
    setInside({ step: Math.min(steps, from + stride) });
    setPlaying(from + stride < steps);
  }
  const tick = useEffectEvent(() => advance(step));
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  }, [isPlaying, ms]);

  function go(to: number) {
    setPlaying(false);
    setInside({ step: Math.round(Math.min(steps, Math.max(0, to))) });
  }

  return (
    <div className="merge-player">
      <div className="row">
        <Button icon={SkipBack} label={t('inside.merge.toStart')} onPress={() => go(0)} />
        <Button icon={StepBack} label={t('inside.merge.back')} onPress={() => go(step - 1)} />
        <Button
          look="primary"
          className="merge-play"
          icon={isPlaying ? Pause : Play}
          onPress={() => (isPlaying ? setPlaying(false) : advance(step < steps ? step : 0))}
        >
          {t(isPlaying ? 'inside.merge.pause' : 'inside.merge.play')}
        </Button>
        <Button icon={StepForward} label={t('inside.merge.forward')} onPress={() => go(step + 1)} />
        <Button
          icon={SkipForward}
          label={t('inside.merge.toEnd')}
          onPress={() => go(ends.find((end) => end > step) ?? steps)}
        />
      </div>
      <Slider label={t('inside.merge.step')} value={step} stops={stops} onChange={go} />
      <Segmented
        label={t('inside.merge.speed')}
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: t(`inside.merge.speeds.${value}`) }))}
        onChange={setSpeed}
      />
    </div>
  );
}
