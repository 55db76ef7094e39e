import type { ReactNode } from 'react';
import type { GameView } from '../../../engine/game/view';
import { Message } from '../../components/controls';

type Props = { readonly shown: GameView; readonly offered: GameView; readonly onFollow: () => void };

const scoreLine = ({ teams, scoreboard }: GameView): string =>
  teams.map(({ name }, index) => `${name} ${scoreboard.score[index]}`).join(', ');

/** Asks before the remote's taps go to another game than the one that it shows. */
export function OtherGame({ shown, offered, onFollow }: Props): ReactNode {
  const action = (
    <button className="primary" onClick={onFollow}>
      Switch to that game
    </button>
  );
  return (
    <Message tone="warning" action={action}>
      The table has another game: {scoreLine(offered)}. This remote was on {scoreLine(shown)}.
    </Message>
  );
}
