import { expect, it } from 'vitest';
import { viewOf } from '../../../../src/engine/game/view';
import { createRemoteLink } from '../../../../src/ui/screens/remote/remote-link';
import { freshGame } from '../../../support/tapped-game';

async function remoteShowing(id: string) {
  const sent = [];
  let table;
  const link = createRemoteLink((listener) => {
    table = listener;
    return { send: (message) => sent.push(message) > 0, close() {} };
  });
  link.open();
  table.heard({ type: 'paired' });
  const tableHas = async (gameId: string) =>
    table.heard({ type: 'controls', controls: { table: { game: viewOf(await freshGame({ id: gameId })) } } });
  await tableHas(id);
  function tappedGame() {
    link.act({ type: 'undo' });
    table.heard({ type: 'reply', id: sent.at(-1).id, result: {} });
    return sent.at(-1).request.gameId;
  }
  return { link, tableHas, tappedGame };
}

it('sends no tap to another game until it is told to follow', async () => {
  const { link, tableHas, tappedGame } = await remoteShowing('first');
  await tableHas('second');
  expect([tappedGame(), link.state.get().offered!.table.game.gameId]).toEqual(['first', 'second']);
  link.follow();
  expect([tappedGame(), link.state.get().offered]).toEqual(['second', undefined]);
});

it('goes on unasked when its own game comes back', async () => {
  const { link, tableHas, tappedGame } = await remoteShowing('first');
  await tableHas('second');
  await tableHas('first');
  expect([tappedGame(), link.state.get().offered]).toEqual(['first', undefined]);
});
