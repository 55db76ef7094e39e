import { useEffect } from 'react';

/** Keeps the screen on. Browsers drop the lock whenever the page is hidden, so it is asked for again on return. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | void> | undefined;
    const hold = (): void => {
      if (!document.hidden) held = navigator.wakeLock?.request('screen').catch(() => {});
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
