import { useEffect } from 'react';
import { create } from 'zustand';

interface DropZone {
  /** What the page says while files are held over it. */
  prompt: string;
  /** Takes a drop or a paste of files. */
  take: (event: Event) => unknown;
}

export const useDropZone = create<{ zone: DropZone | undefined }>(() => ({ zone: undefined }));

/** While the caller is mounted it gets the page's drops, so one that misses it opens no collection. */
export function useOwnDrops(prompt: string, take: DropZone['take']) {
  useEffect(() => {
    useDropZone.setState({ zone: { prompt, take } });
    return () => useDropZone.setState({ zone: undefined });
  }, [prompt, take]);
}
