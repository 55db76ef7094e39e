import { useEffect, type ReactNode } from 'react';
import { Message } from '../../components/controls';
import { TOO_LOW } from '../../components/game/wording';
import { say } from '../../platform/sound/speech';
import { createStore, useStore } from '../../platform/state';

/** The games in which it was spoken, and read. */
const told = createStore<{ readonly spokenIn?: string; readonly readIn?: string }>({});

/** Says once a game that contact cannot be judged. */
export function LowCameraNotice({ gameId }: { readonly gameId: string }): ReactNode {
  const { readIn } = useStore(told);
  useEffect(() => {
    if (told.get().spokenIn !== gameId) say(TOO_LOW, { after: true });
    told.update({ spokenIn: gameId });
  }, [gameId]);
  if (readIn === gameId) return null;
  return (
    <Message tone="warning" action={<button onClick={() => told.update({ readIn: gameId })}>Got it</button>}>
      {TOO_LOW}
    </Message>
  );
}
