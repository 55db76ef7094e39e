import { useEffect, useState, type ReactNode } from 'react';
import type { GameSummary } from '../../../engine/game/summary';
import { Link, Message } from '../../components/controls';
import { gamePath } from '../../platform/browser/paths';

/** The way back into a game that was left unfinished. */
export function LatestGame(): ReactNode {
  const [game, setGame] = useState<GameSummary>();
  useEffect(() => {
    // Saved games has the message for storage that cannot be read.
    import('../../platform/storage/games')
      .then(async ({ listGames }) => setGame((await listGames())[0]))
      .catch(() => {});
  }, []);
  if (!game || game.result) return null;
  const { header, score, situation } = game;
  const carryOn = (
    <Link className="button" to={gamePath(header.id)}>
      Carry on
    </Link>
  );
  return (
    <Message action={carryOn}>
      <strong>
        {header.teams[0].name} {score[0]}, {header.teams[1].name} {score[1]}
      </strong>{' '}
      {situation}
    </Message>
  );
}
