import { useEffect, useEffectEvent, useState } from 'react';

const SWEEP_MS = 7000;

/** Plays through a slider's stops, from a given one to the last. */
export function useSweep(stops: number[], onChange: (value: number) => void) {
  const [from, setFrom] = useState<number>();
  const last = stops.length - 1;
  const visit = useEffectEvent((stop: number) => onChange(stops[stop]!));

  useEffect(() => {
    if (from === undefined) return;
    let start: number | undefined;
    let visited: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const stop = Math.min(last, from + Math.floor(((now - (start ??= now)) / SWEEP_MS) * last));
      if (stop !== visited) visit((visited = stop));
      if (stop < last) frame = requestAnimationFrame(advance);
      else setFrom(undefined);
    });
    return () => cancelAnimationFrame(frame);
  }, [from, last]);

  return { playing: from !== undefined, play: setFrom, pause: () => setFrom(undefined) };
}
