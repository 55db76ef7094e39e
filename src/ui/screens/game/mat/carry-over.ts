import { stateOf } from '../../../../engine/game/fold';
import { nameKey } from '../../../../engine/text/text';
import { TEAMS } from '../../../../rules/grid/shared';
import { listGames } from '../../../platform/storage/games';
import { gameHost, loadGame } from '../../../session/game/game-host';
import { SIDES } from '../../../session/game/fielded-teams';

/** A team that was given no name is "Home" or "Away", and is not the same team as the last one so called. */
const isNamed = (name: string): boolean =>
  ['', ...SIDES.map(({ label }) => nameKey(label))].every((key) => key !== nameKey(name));

/** Opens a new game with what each named team's last finished game on this device left it, such as a ban. */
export async function enterCarryOver(gameId: string): Promise<void> {
  const { book, log } = gameHost.get()!.game;
  if (!book.carryOver) return;
  // Storage that cannot be read is reported by the game screen, and the same entries can be made by hand.
  const saved = await listGames().catch(() => []);
  const finished = saved.filter(({ header, result }) => result && header.rulebook === log.rulebook);
  let revision = 0;
  for (const teamNext of TEAMS.filter((team) => isNamed(log.teams[team].name))) {
    const isSame = ({ name }: { name: string }): boolean => nameKey(name) === nameKey(log.teams[teamNext].name);
    const last = finished.find(({ header }) => header.teams.some(isSame));
    const game = last && (await loadGame(last.header.id).catch(() => undefined));
    if (!game) continue;
    for (const step of book.carryOver(stateOf(game.fold), isSame(game.log.teams[0]) ? 0 : 1, teamNext)) {
      if (gameHost.get()?.view.gameId !== gameId) return;
      if ('entry' in (await gameHost.send({ type: 'answer', ...step, by: 'official', revision }))) revision++;
    }
  }
}
