import { useEffect, useEffectEvent, useState } from 'react';

/**
 * What `load` gives, loaded again whenever `key` changes. A result stays until the next one arrives,
 * and `isCurrent` tells them apart.
 */
export function useLoaded<Value>(key: unknown, load: () => Promise<Value>) {
  const [result, setResult] = useState<{ key: unknown; value?: Value; error?: unknown }>();
  const start = useEffectEvent(load);
  useEffect(() => {
    let isWanted = true;
    start().then(
      (value) => isWanted && setResult({ key, value }),
      (error: unknown) => isWanted && setResult({ key, error }),
    );
    return () => void (isWanted = false);
  }, [key]);
  return {
    value: result?.value,
    error: result?.error,
    isCurrent: result !== undefined && result.key === key,
  };
}
