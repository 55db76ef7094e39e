import { useState, type ReactNode } from 'react';
import { Message } from '../../components/controls';
import { sleepRisk } from '../../platform/browser/use-wake-lock';
import { preferences } from '../../platform/settings/preferences';
import { sound } from '../../platform/sound/unlock';
import { useStore } from '../../platform/state';
import styles from './game.module.css';

/** Any tap or key will do, so this lies over the board and lets taps through. */
export function TapToWake(): ReactNode {
  const { isUnlocked } = useStore(sound);
  const { muted } = useStore(preferences);
  const { cause } = useStore(sleepRisk);
  const wants = [!isUnlocked && !muted && 'for sound', cause === 'needs-tap' && 'to keep the screen on'].filter(
    Boolean,
  );
  if (wants.length === 0) return null;
  return (
    <p className={styles.tapToWake} role="status">
      Tap {wants.join(', and ')}
    </p>
  );
}

export function SleepNotice(): ReactNode {
  const { cause } = useStore(sleepRisk);
  const [isRead, setRead] = useState(false);
  if (cause !== 'refused' || isRead) return null;
  return (
    <Message tone="warning" action={<button onClick={() => setRead(true)}>Got it</button>}>
      This screen may go to sleep, which stops the camera. Switch off Auto-Lock or the screen’s time-out.
    </Message>
  );
}
