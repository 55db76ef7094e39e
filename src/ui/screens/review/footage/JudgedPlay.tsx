import { useEffect, useState, type ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { frameNearest } from '../../../../geometry';
import { Booth } from '../../../components/booth/Booth';
import { Message } from '../../../components/controls';
import { messageOf } from '../../../platform/state';
import { storePlay, type KeptPlay } from '../../../platform/storage/replay-store';
import type { VideoFile } from '../../../platform/video/video-file';

type Props = {
  readonly video: VideoFile;
  readonly title: string;
  readonly record: PlayRecord;
  readonly back: ReactNode;
  /** Anything to say about the recording. */
  readonly children?: ReactNode;
};

/** Cuts a play out of its recording, keeps it with the others, and reviews it. */
export function JudgedPlay({ video, title, record, back, children }: Props): ReactNode {
  const [{ kept, fault }, setState] = useState<{ kept?: KeptPlay; fault?: string }>({});
  useEffect(() => {
    async function keep(): Promise<void> {
      const [first, last] = [record.frames[0], record.frames.at(-1)!].map(({ time }) =>
        frameNearest(video.times, time),
      );
      let problem: string | undefined;
      const note = (what: string) => (error: unknown) => void (problem = `${what} ${messageOf(error)}`);
      const clip = await video.excerpt({ first, last }).catch(note('The play could not be cut from its video.'));
      const play = { replay: { id: crypto.randomUUID(), title, madeAt: Date.now(), record }, video: clip };
      await storePlay(play, { disputed: true }).catch(note('This play was not stored.'));
      setState({ kept: play, fault: problem });
    }
    void keep();
  }, [video, title, record]);
  return (
    kept && (
      <Booth kept={kept} back={back}>
        {children}
        <Message tone="warning">{fault}</Message>
      </Booth>
    )
  );
}
