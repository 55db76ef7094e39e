import { useCallback, useEffect, useState } from 'react';
import { messageOf } from '../state/message-of';

export type Stored<Value> = {
  /** Absent until it has been read. */
  readonly value?: Value;
  readonly fault?: string;
  /** Does something to storage, shows its fault if it has one, and reads again. Resolves with whether it worked. */
  change(work: () => Promise<unknown>): Promise<boolean>;
};

/** What `read` finds in storage. It is read again on coming back to the tab, as another may have changed it. */
export function useStored<Value>(read: () => Promise<Value>): Stored<Value> {
  const [found, setFound] = useState<{ value?: Value; fault?: string }>({});
  const [changeFault, setChangeFault] = useState<string>();
  const refresh = useCallback(
    () =>
      read().then(
        (value) => setFound({ value }),
        (error: unknown) => setFound({ fault: messageOf(error) }),
      ),
    [read],
  );
  useEffect(() => {
    void refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [refresh]);

  async function change(work: () => Promise<unknown>): Promise<boolean> {
    const fault = await work().then(() => undefined, messageOf);
    setChangeFault(fault);
    await refresh();
    return fault === undefined;
  }
  return { value: found.value, fault: changeFault ?? found.fault, change };
}
