import { useEffect, useState } from 'react';
import { takeLock, type GameLock } from '../../platform/storage/game-lock';

const LOCK = 'linejudge-combine';

/** Two tabs that both watched the board would count each run twice. `isMine` is absent until that is known. */
export function useOnlyTimer(): { readonly isMine?: boolean; takeOver(): void } {
  const [isMine, setMine] = useState<boolean>();
  const [takeOvers, setTakeOvers] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    let held: GameLock | undefined;
    async function claim(how: 'if-free' | 'steal' | AbortSignal): Promise<void> {
      held = await takeLock(LOCK, { how, onLost: () => void wait() });
      if (leaving.signal.aborted) return held?.release();
      if (held) setMine(true);
      else if (how !== leaving.signal) await wait();
    }
    async function wait(): Promise<void> {
      if (leaving.signal.aborted) return;
      setMine(false);
      await claim(leaving.signal);
    }
    void claim(takeOvers > 0 ? 'steal' : 'if-free');
    return () => {
      leaving.abort();
      held?.release();
    };
  }, [takeOvers]);
  return { isMine, takeOver: () => setTakeOvers(takeOvers + 1) };
}
