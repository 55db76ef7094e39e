import './support';
import { expect, it } from 'vitest';
import { creditsOf } from '../../../../src/engine/game/credits';
import { CREDIT_PROMPT } from '../../../../src/engine/game/naming';
import { listGames, storeGame } from '../../../../src/ui/platform/storage/games';
import { findTeam, listTeams, saveTeam, updateTeam } from '../../../../src/ui/platform/storage/teams';
import { addTournament } from '../../../../src/ui/platform/storage/tournaments';
import { fielded, remember } from '../../../../src/ui/session/game/fielded-teams';
import { jerseys } from '../../../../src/ui/session/game/jerseys';
import { ROSTERED } from '../../../support/rosters';
import { after, freshGame, playedOn, TEAMS } from '../../../support/tapped-game';
import { backUp, cup, cupMatches, restore, tags } from './device';
import { emptyStorage } from './support';

it('fields a saved roster in football only, and keeps it when the team’s color or numbers are saved', async () => {
  await saveTeam(ROSTERED[0]);
  expect([await fielded(TEAMS[0], 'toepro'), await fielded(TEAMS[0], 'arena-ball')]).toEqual([ROSTERED[0], TEAMS[0]]);
  jerseys.set(TEAMS[0], 'center', '50');
  await remember({ ...TEAMS[0], color: '#000000' });
  expect(await findTeam('hawks')).toEqual({ ...ROSTERED[0], color: '#000000', numbers: { center: '50' } });
});

it('restores a roster from a backup, even to a team that has played here without one', async () => {
  for (const team of ROSTERED) await saveTeam(team);
  const backup = await backUp();
  await emptyStorage();
  await saveTeam(TEAMS[0]);
  await restore(backup);
  expect(await listTeams()).toEqual(ROSTERED.toReversed());
});

it('renames a team, but not over another', async () => {
  for (const team of ROSTERED) await saveTeam(team);
  const rename = (name: string) => updateTeam(TEAMS[0], (saved) => ({ ...saved, name }));
  await expect(rename('BEARS')).rejects.toThrow('There is a team called BEARS already.');
  await rename('Owls');
  expect(await listTeams()).toEqual([ROSTERED[1], { ...ROSTERED[0], name: 'Owls' }]);
});

it('stores a credit that is given after the final whistle, in the game and in its tournament', async () => {
  await addTournament(cup);
  const game = playedOn(await freshGame({ teams: ROSTERED, tags }));
  await storeGame(game, 0);
  const { team, down, part } = creditsOf(game).at(-1)!;
  const { id } = ROSTERED[team].roster.players.at(-1)!;
  const credited = after(game, { type: 'answer', prompt: CREDIT_PROMPT, answer: { team, down, part, player: id } });
  await storeGame(credited, game.log.entries.length);
  const line = expect.objectContaining({ id, figures: { tackles: 1 } });
  expect((await listGames())[0].players).toContainEqual(line);
  expect((await cupMatches())[0].result?.players).toContainEqual(line);
});
