import { describe, expect, it } from 'vitest';
import { stateOf } from '../../src/engine/game/fold';
import { openGame } from '../../src/engine/game/game';
import { viewOf } from '../../src/engine/game/view';
import { RULEBOOKS } from '../../src/rules/rulebooks';
import { forRandomGames, playAtRandom, RANDOM_COMMANDS } from './random-game';

const LONGEST_GAME = 5000;

function expectPlayable({ book, fold }) {
  const state = stateOf(fold);
  const [prompts, scoreboard] = [book.prompts(state), book.scoreboard(state)];
  expect(prompts.filter(({ next }) => next)).toHaveLength(scoreboard.result ? 0 : 1);
  expect(new Set(prompts.map(({ id }) => id)).size).toBe(prompts.length);
  const step = fold.steps.at(-1);
  const rules = [...prompts, step].flatMap((each) => each?.rule ?? []);
  expect(rules.filter((rule) => !book.rules[rule])).toEqual([]);
  expect(step?.text).not.toBe('');
  const shown = [prompts, scoreboard, step?.text, book.boxScore(state), book.diagram(state)];
  const broken = JSON.stringify(shown, (_, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? 'NaN' : value,
  );
  expect(broken.match(/.{0,60}(NaN|undefined|\[object)/)?.[0]).toBeUndefined();
}

describe.each(RULEBOOKS)('random games of $id', (listing) => {
  it('are the same live as when their log is replayed', () =>
    forRandomGames(async (seed) => {
      const { game } = await playAtRandom(listing, seed);
      const replayed = await openGame(JSON.parse(JSON.stringify(game.log)));
      expect(stateOf(replayed.fold)).toEqual(stateOf(game.fold));
      expect(viewOf(replayed)).toEqual(viewOf(game));
    }));

  it('are unchanged by an action and its undo', () =>
    forRandomGames((seed) =>
      playAtRandom(listing, seed, (before, after, { send }) => {
        // An undo replays the whole log, so a sample of them keeps the test quick.
        if (after.log.entries.length % 12 !== seed % 12) return;
        const undone = send(after, { type: 'undo' }).game;
        expect(stateOf(undone.fold)).toEqual(stateOf(before.fold));
        expect({ ...viewOf(undone), revision: 0 }).toEqual({ ...viewOf(before), revision: 0 });
      }).then(() => true),
    ));

  it('always offer one next step, and those steps lead to a result', () =>
    forRandomGames(async (seed) => {
      const sitting = await playAtRandom(listing, seed, (_, after) => expectPlayable(after));
      let { game } = sitting;
      // Next steps alone move no miniature, so a grid game that needs a winner may go on for ever.
      const mayGoOn = listing.surface === 'grid' && game.log.needsWinner;
      for (let count = 0; count < (mayGoOn ? RANDOM_COMMANDS : LONGEST_GAME); count++) {
        const command = sitting.answer(game, true);
        if (!command) break;
        const result = sitting.send(game, command);
        expect(result.refused).toBeUndefined();
        game = result.game;
      }
      expectPlayable(game);
      if (!mayGoOn) expect(viewOf(game).scoreboard.result).toBeDefined();
    }));
});
