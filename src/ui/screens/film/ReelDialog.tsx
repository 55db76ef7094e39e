import { useEffect, useState, type ReactNode } from 'react';
import { clockText } from '../../../rules/core';
import { Dialog, Message } from '../../components/controls';
import { sizeText } from '../../components/game/wording';
import { FPS } from '../../platform/video-store/format';
import { download } from '../../platform/browser/download';
import { keepAwake } from '../../platform/browser/use-wake-lock';
import { messageOf } from '../../platform/state';
import { makeReel, REEL_NAMES, type Order, type Reel } from './make-reel';
import styles from './film.module.css';

type Made = { readonly reel?: Reel & { readonly url: string }; readonly fault?: string };

function Finished({ reel: { file, url, frames, isPortable } }: Required<Pick<Made, 'reel'>>): ReactNode {
  const shared = { files: [file] };
  return (
    <>
      <video className={styles.screen} src={url} aria-label="The finished video" controls autoPlay muted playsInline />
      {!isPortable && (
        <Message tone="warning">
          This browser cannot make H.264 video, so some phones and sites may refuse this file.
        </Message>
      )}
      <div className="row end">
        <span className="muted grow">
          {clockText(frames / FPS)} · {sizeText(file.size)}
        </span>
        {/* Closing the share sheet counts as a failure. */}
        {navigator.canShare?.(shared) && <button onClick={() => navigator.share(shared).catch(() => {})}>Share</button>}
        <button className="primary" onClick={() => download(file.name, file)}>
          Save the video
        </button>
      </div>
    </>
  );
}

/** Makes a reel for as long as it is open. */
export function ReelDialog({ order, onClose }: { readonly order: Order; readonly onClose: () => void }): ReactNode {
  const [percent, setPercent] = useState<number>();
  const [{ reel, fault }, setMade] = useState<Made>({});
  useEffect(() => {
    const making = new AbortController();
    const { signal } = making;
    async function make(): Promise<void> {
      const made = await makeReel(order, signal, (fraction) => setPercent(Math.floor(100 * fraction)));
      if (signal.aborted) return;
      const url = URL.createObjectURL(made.file);
      signal.addEventListener('abort', () => URL.revokeObjectURL(url));
      setMade({ reel: { ...made, url } });
    }
    const letSleep = keepAwake();
    void make()
      .catch((error: unknown) => signal.aborted || setMade({ fault: messageOf(error) }))
      .finally(letSleep);
    return () => making.abort();
  }, [order]);

  return (
    <Dialog title={REEL_NAMES[order.kind]} onClose={onClose}>
      {reel && <Finished reel={reel} />}
      <Message tone="error">{fault}</Message>
      {!reel && !fault && (
        <>
          <progress aria-label="Making the video" max={100} value={percent} />
          <div className="row spread">
            <span className="muted">
              {percent === undefined ? 'Finding the plays' : `${percent}% made`}. Keep this page open.
            </span>
            <button onClick={onClose}>Cancel</button>
          </div>
        </>
      )}
    </Dialog>
  );
}
