export type GameLock = { release(): void };

type Claim = {
  /** `if-free` gives up at once, `steal` takes it from the other tab, and a signal waits until it is free or aborted. */
  readonly how: 'if-free' | 'steal' | AbortSignal;
  readonly onLost?: () => void;
};

const PREFIX = 'linejudge-game-';

export const isAnyGameLocked = async (): Promise<boolean> =>
  (await navigator.locks?.query())?.held?.some(({ name }) => name?.startsWith(PREFIX)) ?? false;

/** The right to write one game. */
export const lockGame = (gameId: string, claim: Claim): Promise<GameLock | undefined> =>
  takeLock(PREFIX + gameId, claim);

/** A right that only one tab has at a time. The browser frees it when that tab closes or crashes. */
export function takeLock(name: string, { how, onLost }: Claim): Promise<GameLock | undefined> {
  const locks = globalThis.navigator?.locks;
  // Plain HTTP has no locks. Storage still refuses a second writer's entries.
  if (!locks) return Promise.resolve(typeof how === 'string' ? { release() {} } : undefined);
  const options = how === 'if-free' ? { ifAvailable: true } : how === 'steal' ? { steal: true } : { signal: how };
  return new Promise((resolve) => {
    let isHeld = false;
    locks
      .request(name, options, (lock) => {
        isHeld = lock !== null;
        return isHeld ? new Promise<void>((release) => resolve({ release })) : resolve(undefined);
      })
      .catch((error: Error) => {
        if (isHeld) onLost?.();
        // Where site data is blocked, locks are too, and nothing is stored that needs one.
        else resolve(error.name === 'SecurityError' ? { release() {} } : undefined);
      });
  });
}
