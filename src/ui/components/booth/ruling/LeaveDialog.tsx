import { useState, type ReactNode } from 'react';
import { standingWords } from '../../../../engine/review/words';
import { messageOf } from '../../../platform/state';
import { Dialog, Message } from '../../controls';
import type { PlayUnderReview } from './use-play-under-review';

type Props = { readonly play: PlayUnderReview; readonly onLeave: () => void; readonly onClose: () => void };

/** A review that is left open holds up the clock and the stream, so leaving it is a choice. */
export function LeaveDialog({ play, onLeave, onClose }: Props): ReactNode {
  const [progress, setProgress] = useState<{ isBusy?: boolean; fault?: string }>({});
  const letStand = (): void => {
    setProgress({ isBusy: true });
    play
      .rule('stands', 'The review ended with no change.', play.game.view?.revision)
      .then(onLeave, (error) => setProgress({ fault: messageOf(error) }));
  };
  return (
    <Dialog title="End the review?" onClose={onClose}>
      <p>This play is still under review, and reads: {standingWords(play.replay).text}</p>
      <Message tone="error">{progress.fault}</Message>
      <div className="row end">
        <button onClick={onLeave}>Keep it under review</button>
        <button className="primary" disabled={progress.isBusy} onClick={letStand}>
          The call stands
        </button>
      </div>
    </Dialog>
  );
}
