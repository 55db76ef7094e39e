import { afterEach, expect, it } from 'vitest';
import { enterCarryOver } from '../../../../src/ui/screens/game/mat/carry-over';
import { gameHost } from '../../../../src/ui/session/game/game-host';
import { tableFor } from '../../../rules/grid/support';
import { playedOn } from '../../../support/tapped-game';
import '../../platform/storage/support';

afterEach(() => gameHost.close());

it.each([
  [['Home', 'Away'], []],
  [['Hawks', 'Away'], ['Hawks Striker 3 sits out a ban. Hawks Substitute 5 plays instead.']],
])('carries the red cards of %j over to named teams only', async (names, lines) => {
  const teams = names.map((name) => ({ name, color: '#cc0000' }));
  const first = await tableFor('arena-ball', { periodRounds: 1 }, { id: 'first', teams });
  for (const player of ['a3', 'b3']) first.pick('red-card', player).pick('reason', 'spitting');
  await gameHost.start(playedOn(first.game()));
  await gameHost.start((await tableFor('arena-ball', {}, { id: 'second', teams })).game());
  await enterCarryOver('second');
  expect(gameHost.get()!.view.playByPlay.map(({ text }) => text)).toEqual(lines);
});
