import { useEffect, useState } from 'react';
import { createQueue, messageOf } from '../../platform/state';
import { loadPlay, markDisputed, onPlayChanged, type KeptPlay } from '../../platform/storage/replay-store';

type Loaded = { readonly kept?: KeptPlay; readonly fault?: string };

/** The video and tracks on show stay the very same, so that the picture does not start over. */
const renewed = ({ replay, video }: KeptPlay, latest: KeptPlay): KeptPlay => ({
  ...latest,
  replay: { ...latest.replay, record: replay.record, refined: replay.refined ?? latest.replay.refined },
  video: video ?? latest.video,
});

/** Follows a stored play: its video comes moments after its tracks, and any tab may rule on it. */
export function useKeptPlay(id: string): Loaded {
  const [loaded, setLoaded] = useState<Loaded>({});
  useEffect(() => {
    let kept: KeptPlay | undefined;
    async function load(): Promise<void> {
      const latest = await loadPlay(id);
      if (!latest)
        throw new Error('This play is not stored on this device. A play is kept on the device whose camera saw it.');
      // Where storage is full the play can still be watched.
      if (!kept) markDisputed(id).catch(() => {});
      kept = kept ? renewed(kept, latest) : latest;
      setLoaded({ kept });
    }
    const inTurn = createQueue();
    const reload = (): void => void inTurn(load).catch((error) => kept ?? setLoaded({ fault: messageOf(error) }));
    reload();
    return onPlayChanged((changed) => changed === id && reload());
  }, [id]);
  return loaded;
}
