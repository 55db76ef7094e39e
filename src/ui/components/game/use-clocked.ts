import { useEffect, useState } from 'react';

/** How far the referee's clock is ahead of this device's. A remote sets it, so that its timers agree with the table's. */
export const clockOffset = { ms: 0 };

const tableNow = (): number => Date.now() + clockOffset.ms;

/** A value that follows the clock. The component draws again only when the value changes. */
export function useClocked<Value extends string | number | undefined>(valueAt: (now: number) => Value): Value {
  const [, setLatest] = useState<Value>();
  useEffect(() => {
    const ticking = setInterval(() => setLatest(valueAt(tableNow())), 200);
    return () => clearInterval(ticking);
  }, [valueAt]);
  return valueAt(tableNow());
}
