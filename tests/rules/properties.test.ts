import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stateOf } from '../../src/engine/game/fold';
import { execute, newGame, openGame } from '../../src/engine/game/game';
import { viewOf } from '../../src/engine/game/view';
import { RULEBOOKS } from '../../src/rules/rulebooks';
import { randomAnswer, seeded } from './random-play';

const RUNS = { seed: 2017, numRuns: Number(process.env.GAMES ?? 5) };
const RANDOM_COMMANDS = 150;
const LONGEST_GAME = 5000;
const teams = [
  { name: 'Hawks', color: '#aa2222' },
  { name: 'Bears', color: '#2222aa' },
];

/** A game under random house rules, and a way to send it random commands. */
async function table({ id, load }, seed) {
  const random = seeded(seed);
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const { houseRules } = (await load()).rulebook;
  const options = Object.fromEntries(houseRules.map((rule) => [rule.id, oneOf(rule.values).value]));
  const game = await newGame({ id: 'game', rulebook: id, teams, options, needsWinner: random() < 0.3, startedAt: 0 });
  let now = 0;
  const send = (to, command) => execute(to, command, { now: (now += Math.floor(40_000 * random())), random });

  function answer({ book, fold }, onlyNext = false) {
    const state = stateOf(fold);
    const prompts = book.prompts(state);
    const prompt = onlyNext || random() < 0.55 ? prompts.find(({ next }) => next) : oneOf(prompts);
    return prompt && { type: 'answer', prompt: prompt.id, answer: randomAnswer(prompt, book.diagram(state), random) };
  }

  function command(current) {
    const { book, fold } = current;
    const step = oneOf(fold.steps.slice(-12));
    if (fold.suspended.length > 0 && random() < 0.5) return { type: 'settle', keep: random() < 0.6 };
    if (!step || random() < 0.88) return answer(current) ?? { type: 'undo' };
    const target = step.entry.id;
    return oneOf([
      { type: 'overrule', target, answer: randomAnswer(step.prompt, book.diagram(step.before), random) },
      { type: 'wave-off', target },
      { type: 'review', target, open: random() < 0.5 },
      { type: 'undo' },
    ]);
  }

  return { game, send, answer, command };
}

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

async function playAtRandom(listing, seed, afterEach = (_before, _after, _table) => {}) {
  const sitting = await table(listing, seed);
  let { game } = sitting;
  for (let count = 0; count < RANDOM_COMMANDS; count++) {
    const command = sitting.command(game);
    const result = sitting.send(game, command);
    if ('refused' in result) continue;
    if (command.type !== 'undo') afterEach(game, result.game, sitting);
    game = result.game;
  }
  return { ...sitting, game };
}

const forRandomGames = (check) => fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), check), RUNS);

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
