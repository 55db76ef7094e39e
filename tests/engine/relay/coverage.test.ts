import { describe, expect, it } from 'vitest';
import { viewOf } from '../../../src/engine/game/view';
import { actionOf, telecastOf } from '../../../src/engine/relay/coverage';
import { readClientMessage } from '../../../src/engine/relay/messages';
import { RULEBOOKS } from '../../../src/rules/rulebooks';
import { after, freshGame, nextStep, playedOn } from '../../support/tapped-game';
import { SAMPLE_STAGE } from './samples';

const telecast = (game) => telecastOf(game, viewOf(game), game.log.entries.at(-1)?.at ?? 0);

async function atTheSnap() {
  let game = await freshGame();
  while (!viewOf(game).prompts.some(({ kind }) => kind === 'watch')) game = playedOn(game, 1);
  return game;
}

const tackleAt = (spotYard: number, more = {}) => ({ report: { kind: 'tackle', spotYard, ...more } });
const called = async (answer) => after(await atTheSnap(), { type: 'answer', prompt: 'watch', answer });

it.each(RULEBOOKS.map(({ id }) => id))(
  'sends the relay nothing that it refuses or drops in a game of %s',
  async (rulebook) => {
    let game = await freshGame({ rulebook });
    for (let step = 0; step < 250 && !telecast(game).result; step++) {
      const text = JSON.stringify({ type: 'state', game: telecast(game), stage: SAMPLE_STAGE });
      expect(readClientMessage(text)).toEqual(JSON.parse(text));
      game = after(game, nextStep(game));
    }
    expect(telecast(game).field ?? telecast(game).grid).toBeDefined();
  },
);

describe('the call in the news', () => {
  it('goes from too close, to under review, to standing', async () => {
    let game = await called(tackleAt(40, { certain: false, doubt: 'A graze.' }));
    const target = telecast(game).call!.id;
    expect(telecast(game).call).toMatchObject({ status: 'too-close', spotYard: 40 });
    game = after(game, { type: 'review', target, open: true });
    expect(telecast(game).call!.status).toBe('under-review');
    game = after(game, { type: 'review', target, open: false });
    expect(telecast(game).call!.status).toBe('stands');
  });

  it('is an older play when that is overturned, until the overrule is undone', async () => {
    const first = await called(tackleAt(40));
    const target = telecast(first).call!.id;
    let game = first;
    while (telecast(game).call!.id === target) game = playedOn(game, 1);
    const latest = telecast(game).call;
    game = after(game, { type: 'overrule', target, answer: tackleAt(41) });
    expect(telecast(game).call).toMatchObject({ id: target, status: 'overturned', spotYard: 41 });
    expect(telecast(after(game, { type: 'undo' })).call).toEqual(latest);
  });
});

it('counts the gain from the front of the carrier’s base, only while the board runs', async () => {
  const view = viewOf(await atTheSnap());
  const { attack, scrimmageYard } = view.diagram;
  const way = attack === 'right' ? 1 : -1;
  const carrier = { id: 'o1', side: 'offense', x: (scrimmageYard + 3 * way - 50) * 9, y: 0, heading: 90 };
  const sight = { bases: [carrier, { ...carrier, id: 'o2', hidden: true }], holderId: 'o1', handOverBoard: false };
  expect(actionOf({ ...sight, activity: 'running' }, SAMPLE_STAGE, view)).toMatchObject({
    gainYards: 4.1,
    players: [{ id: 'o1', mark: 'holder' }],
  });
  expect(actionOf({ ...sight, activity: 'still' }, SAMPLE_STAGE, view).gainYards).toBeUndefined();
});
