import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { FilmDown } from '../../../engine/film/downs';
import { Dialog, Link, Message } from '../../components/controls';
import { FPS, SHAPES } from '../../platform/video-store/format';
import { reviewPath } from '../../platform/browser/paths';
import { messageOf, sleep } from '../../platform/state';
import { drawReel, planDown } from './draw-reel';
import styles from './film.module.css';

type Props = { readonly down: FilmDown; readonly follows: boolean; readonly onClose: () => void };

/** Plays a down as the highlights would have it, over and over. */
export function WatchDialog({ down, follows, onClose }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const context = canvas.current!.getContext('2d', { alpha: false })!;
    const watching = new AbortController();
    async function loop(): Promise<void> {
      const segments = await planDown(down, true);
      for (let dueMs = 0; ;) {
        for await (const _ of drawReel(context, segments, follows)) {
          dueMs = Math.max(performance.now(), dueMs + 1000 / FPS);
          await sleep(dueMs - performance.now());
          if (watching.signal.aborted) return;
        }
      }
    }
    loop().catch((error: unknown) => setFault(messageOf(error)));
    return () => watching.abort();
  }, [down, follows]);
  return (
    <Dialog title={down.situation} onClose={onClose}>
      <canvas ref={canvas} className={styles.screen} {...SHAPES.wide} role="img" aria-label={down.call.text} />
      <Message tone="error">{fault}</Message>
      <div className="row end">
        {down.runs.map(({ evidence, line }) => (
          <Link key={evidence} to={reviewPath(evidence)} className="button">
            Review{down.runs.length > 1 && `: ${line.headline ?? line.text}`}
          </Link>
        ))}
      </div>
    </Dialog>
  );
}
