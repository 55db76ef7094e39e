import type { ReactNode } from 'react';
import { Message } from '../../components/controls';
import { session, useSession } from '../camera/session';

const TRY_AGAIN = <button onClick={session.restart}>Try again</button>;

/** Whatever stands between the user and a refereed picture: a lost camera, a download, a model that failed. */
export function FeedStatus(): ReactNode {
  const { feed, problem, vision, source } = useSession();
  if (feed === 'off') return null;
  return (
    <>
      <Message tone="error" action={source?.kind !== 'file' && TRY_AGAIN}>
        {problem}
      </Message>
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
