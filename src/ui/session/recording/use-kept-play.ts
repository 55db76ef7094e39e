import { useEffect, useState } from 'react';
import { messageOf } from '../../platform/state';
import { loadPlay, markDisputed, onPlayChanged, type KeptPlay } from '../../platform/storage/replay-store';

type Loaded = { readonly kept?: KeptPlay; readonly fault?: string };

/** The tracks of a play that has just ended are stored first, and its video follows within moments. */
export function useKeptPlay(id: string): Loaded {
  const [loaded, setLoaded] = useState<Loaded>({});
  useEffect(() => {
    let isComplete = false;
    let isMarked = false;
    async function load(): Promise<void> {
      const kept = await loadPlay(id);
      if (isComplete) return;
      isComplete = kept?.video !== undefined;
      setLoaded(kept ? { kept } : { fault: 'This play is not stored on this device.' });
      if (!kept || isMarked) return;
      isMarked = true;
      // Where storage is full the play can still be watched.
      markDisputed(id).catch(() => {});
    }
    const reload = (): void => void load().catch((error) => setLoaded({ fault: messageOf(error) }));
    reload();
    return onPlayChanged((changed) => changed === id && !isComplete && reload());
  }, [id]);
  return loaded;
}
