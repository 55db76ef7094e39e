import { useEffect, useState, type ReactNode } from 'react';
import { mayFollowFaces } from '../../platform/camera/camera-device';
import { session, useSession } from '../camera/session';

const WINDOW_S = 2;
/** Half of a 60 frames a second camera is still plenty, so the warning goes by what is seen. */
const FEWEST_PER_S = 24;

/** How many frames the referee sees of a camera, and how many it had to let go. */
export function FeedHealth(): ReactNode {
  const { source, feed, handModel, locked, stream } = useSession();
  const [{ perSecond, dropped }, setRates] = useState({ perSecond: 0, dropped: 0 });
  useEffect(() => {
    let before = session.frameCounts.seen;
    const timer = setInterval(() => {
      const { seen, dropped } = session.frameCounts;
      setRates({ perSecond: Math.max(0, seen - before) / WINDOW_S, dropped });
      before = seen;
    }, 1000 * WINDOW_S);
    return () => clearInterval(timer);
  }, []);
  if (source?.kind !== 'camera' || feed !== 'live' || perSecond === 0) return null;
  return (
    <p className="muted fine-print">
      Watching {Math.ceil(perSecond)} frames a second, {dropped} dropped.
      {locked.length > 0 && ` Locked: ${locked.join(', ')}.`}
      {perSecond < FEWEST_PER_S &&
        ' That is slow, so more calls will be too close to call. Close other programs, or add light.'}
      {stream &&
        mayFollowFaces(stream) &&
        ' Switch off Center Stage in Control Center, or this camera will pan toward your face.'}
      {handModel === 'failed' && ' The hand model did not load, so hands are noticed by their size alone.'}
    </p>
  );
}
