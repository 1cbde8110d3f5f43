import { useEffect, useEffectEvent, useState } from 'react';

const SWEEP_MS = 7000;

/** Plays through a slider's stops, from a given one to the last, unless something else changes the value. */
export function useSweep(stops: number[], value: number, onChange: (value: number) => void) {
  const [from, setFrom] = useState<number>();
  const last = stops.length - 1;
  const visit = useEffectEvent((stop: number) => onChange(stops[stop]!));
  const isAt = useEffectEvent((stop: number) => value === stops[stop]);

  useEffect(() => {
    if (from === undefined) return;
    let start: number | undefined;
    let visited: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      if (visited !== undefined && !isAt(visited)) return setFrom(undefined);
      const stop = Math.min(last, from + Math.floor(((now - (start ??= now)) / SWEEP_MS) * last));
      if (stop !== visited) visit((visited = stop));
      if (stop < last) frame = requestAnimationFrame(advance);
      else setFrom(undefined);
    });
    return () => cancelAnimationFrame(frame);
  }, [from, last]);

  return { playing: from !== undefined, play: setFrom, pause: () => setFrom(undefined) };
}
