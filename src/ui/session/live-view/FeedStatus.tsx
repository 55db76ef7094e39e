import type { ReactNode } from 'react';
import { Message } from '../../components/controls';
import { session, useSession } from '../camera/session';
import { sessionState } from '../camera/session-state';

const TRY_AGAIN = <button onClick={session.restart}>Try again</button>;
const UNDERSTOOD = <button onClick={() => sessionState.update({ wasOutOfSight: false })}>Got it</button>;

/** Whatever stands between the user and a refereed picture: a lost camera, a download, a model that failed. */
export function FeedStatus(): ReactNode {
  const { feed, problem, vision, source, wasOutOfSight } = useSession();
  if (feed === 'off') return null;
  return (
    <>
      <Message tone="error" action={source?.kind !== 'file' && TRY_AGAIN}>
        {problem}
      </Message>
      {wasOutOfSight && !problem && (
        <Message tone="warning" action={UNDERSTOOD}>
          This browser stopped the camera while the page was out of sight, so nothing was refereed then. Keep some of
          the window in view, or use Chrome or Edge on a computer.
        </Message>
      )}
      {vision.status === 'loading' && !problem && (
        <label className="field panel">
          Loading the referee
          <progress value={vision.fraction} />
        </label>
      )}
      {vision.status === 'failed' && (
        <Message tone="error" action={TRY_AGAIN}>
          {vision.message} A game can still be kept by taps.
        </Message>
      )}
    </>
  );
}
