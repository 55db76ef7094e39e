import { useEffect, useState } from 'react';
import { messageOf } from '../../../platform/state';
import { openVideoFile } from '../../../platform/video/video-file';
import { Reel } from './reel';

type ReelSource = {
  readonly blob?: Blob;
  /** The time to give the video's first frame. */
  readonly startS?: number;
  /** Frames to step through where there is no video, or it will not open. Must keep its identity. */
  readonly otherwise?: readonly number[];
  readonly openAtS?: number;
};

type OpenedReel = { readonly reel?: Reel; readonly fault?: string };

/** Opens a reel for as long as the component shows it. */
export function useReel({ blob, startS = 0, otherwise, openAtS = 0 }: ReelSource): OpenedReel {
  const [opened, setOpened] = useState<OpenedReel>({});
  const [firstTime] = useState(openAtS);
  useEffect(() => {
    let reel: Reel | undefined;
    let isWanted = true;
    async function open(): Promise<void> {
      let fault: string | undefined;
      const video = await (blob && openVideoFile(blob).catch((error) => void (fault = messageOf(error))));
      if (!isWanted) return video?.close();
      const times = video?.times.map((time) => time + startS) ?? otherwise;
      reel = times && new Reel(times, video);
      reel?.seekTime(firstTime);
      if (!reel || !video) return setOpened({ reel, fault });
      // The reel is held back until the wanted frame is decoded, or it would show its first frame meanwhile.
      const stopWaiting = reel.state.subscribe(() => {
        stopWaiting();
        setOpened({ reel });
      });
    }
    void open();
    return () => {
      isWanted = false;
      reel?.close();
    };
  }, [blob, startS, otherwise, firstTime]);
  return opened;
}
