import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Side } from '../../../rules/core';
import type { Tap } from '../../components/board/BoardView';
import type { Ring } from '../../components/board/scene';
import { Message } from '../../components/controls';
import { session } from '../camera/session';
import { liveBases } from './LiveBoard';

const FIXES = {
  add: { name: 'Add', asks: 'Tap the base of the player who has no outline.' },
  remove: { name: 'Remove', asks: 'Tap the outline that is not a player.' },
  swap: { name: 'Swap two', asks: 'Tap the two players who were mixed up.' },
  side: { name: 'Change side', asks: 'Tap the player who is on the wrong side.' },
} as const;

type Fix = keyof typeof FIXES;

export type PlayerFixes = {
  /** The buttons, with what to tap next. */
  readonly controls: ReactNode;
  /** Present while a fix waits for a tap: give it to the board in place of the screen's own. */
  readonly onTap?: (tap: Tap) => void;
  readonly rings: readonly Ring[];
};

/** How many players the referee has, on one side or in all. */
export const usePlayerCount = (side?: Side): number =>
  useSyncExternalStore(liveBases.subscribe, () => liveBases.get().filter((base) => !side || base.side === side).length);

/** Lets a person mend the referee's list of players by tapping the board. */
export function usePlayerFixes(): PlayerFixes {
  const [{ fix, firstId, problem }, setState] = useState<{ fix?: Fix; firstId?: string; problem?: string }>({});
  const [isAnswerDue, setAnswerDue] = useState(false);

  useEffect(() => {
    if (!isAnswerDue) return;
    return session.onEvent((event) => {
      if (event.type === 'refused') setState({ problem: event.message });
      else setAnswerDue(false);
    });
  }, [isAnswerDue]);

  function onTap({ pixel, player }: Tap): void {
    if (fix === 'add') session.send({ type: 'add-player', pixel });
    else if (!player) return setState({ fix, firstId, problem: 'There is no player there.' });
    else if (fix === 'remove') session.send({ type: 'remove-player', id: player.id });
    else if (fix === 'side') session.send({ type: 'switch-side', id: player.id });
    else if (!firstId || firstId === player.id) return setState({ fix, firstId: player.id });
    else session.send({ type: 'swap-players', ids: [firstId, player.id] });
    setAnswerDue(fix === 'add');
    setState({});
  }

  const controls = (
    <div className="stack">
      <div className="two-columns" role="group" aria-label="Fix the players">
        {(Object.keys(FIXES) as Fix[]).map((each) => (
          <button key={each} aria-pressed={each === fix} onClick={() => setState(each === fix ? {} : { fix: each })}>
            {FIXES[each].name}
          </button>
        ))}
      </div>
      {(fix ?? problem) && (
        <Message tone={problem ? 'warning' : 'info'}>
          {problem} {fix && FIXES[fix].asks}
        </Message>
      )}
    </div>
  );
  return { controls, onTap: fix && onTap, rings: firstId ? [{ id: firstId, tone: 'picked', label: 'Swap' }] : [] };
}
