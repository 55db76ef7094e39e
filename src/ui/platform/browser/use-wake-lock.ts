import { useEffect } from 'react';
import { createStore } from '../state/store';
import { onGesture } from './gestures';

/** Why the screen may go to sleep while something wants it on. Safari refuses until the page has had a tap or a key. */
export const sleepRisk = createStore<{ readonly cause?: 'needs-tap' | 'refused' }>({});

let holders = 0;
let lock: WakeLockSentinel | undefined;
let isAsking = false;
let hasHadGesture = false;

/** Before iPadOS 18.4, a Home Screen app is granted a lock that does nothing. `Iterator` came with that version. */
const isIgnored = (): boolean => 'standalone' in navigator && navigator.standalone === true && !('Iterator' in window);

async function hold(): Promise<void> {
  if (holders === 0 || document.hidden || isAsking || lock?.released === false) return;
  if (!navigator.wakeLock || isIgnored()) return sleepRisk.update({ cause: 'refused' });
  const cause = hasHadGesture ? 'refused' : 'needs-tap';
  isAsking = true;
  lock = await navigator.wakeLock.request('screen').catch(() => undefined);
  isAsking = false;
  if (holders === 0) return letGo();
  sleepRisk.update({ cause: lock ? undefined : cause });
  // Browsers drop the lock when the page is hidden, and when the battery runs low.
  lock?.addEventListener('release', hold);
}

function letGo(): void {
  void lock?.release();
  lock = undefined;
  sleepRisk.update({ cause: undefined });
}

document.addEventListener('visibilitychange', hold);
onGesture(() => {
  hasHadGesture = true;
  void hold();
});

/** Keeps the screen on until the returned function is called, once. */
export function keepAwake(): () => void {
  holders++;
  void hold();
  return () => void (--holders === 0 && letGo());
}

export const useWakeLock = (): void => useEffect(keepAwake, []);
