import { useState, type ReactNode } from 'react';
import { Message } from '../../components/controls';
import { offline } from '../../platform/browser/service-worker';
import { messageOf, useStore } from '../../platform/state';

/** Says that the app is kept on this device, and offers an update when one is waiting. */
export function OfflineStatus(): ReactNode {
  const { isReady, waiting } = useStore(offline);
  const [refusal, setRefusal] = useState<string>();
  if (!waiting) return isReady && <p className="muted">✓ Ready to work offline</p>;
  const update = (): void =>
    void import('./update')
      .then(({ updateNow }) => updateNow(waiting))
      .catch((error: unknown) => setRefusal(messageOf(error)));
  const button = <button onClick={update}>Update now</button>;
  return (
    <Message tone={refusal ? 'warning' : 'info'} action={button}>
      {refusal ?? 'A newer Line Judge is ready. Saved games are kept.'}
    </Message>
  );
}
