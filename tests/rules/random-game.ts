import fc from 'fast-check';
import { stateOf } from '../../src/engine/game/fold';
import { execute, newGame } from '../../src/engine/game/game';
import { callView } from '../../src/engine/game/view';
import { randomAnswer, seeded } from './random-play';

const RUNS = { seed: 2017, numRuns: Number(process.env.GAMES ?? 5) };
export const RANDOM_COMMANDS = 150;
const teams = [
  { name: 'Hawks', color: '#aa2222' },
  { name: 'Bears', color: '#2222aa' },
];

/** A game under random house rules, and a way to send it random commands. */
export async function randomTable({ id, load }, seed, fixedOptions = {}) {
  const random = seeded(seed);
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const { houseRules } = (await load()).rulebook;
  const options = Object.fromEntries(
    houseRules.map((rule) => [rule.id, fixedOptions[rule.id] ?? oneOf(rule.values).value]),
  );
  const game = await newGame({ id: 'game', rulebook: id, teams, options, needsWinner: random() < 0.3, startedAt: 0 });
  let now = 0;
  const send = (to, command) => execute(to, command, { now: (now += Math.floor(40_000 * random())), random });

  function answer({ book, fold }, onlyNext = false) {
    const state = stateOf(fold);
    const prompts = book.prompts(state);
    const prompt = onlyNext || random() < 0.55 ? prompts.find(({ next }) => next) : oneOf(prompts);
    if (!prompt) return undefined;
    const evidence = prompt.kind === 'watch' ? `play-${now}` : undefined;
    return { type: 'answer', prompt: prompt.id, answer: randomAnswer(prompt, book.diagram(state), random), evidence };
  }

  function command(current) {
    const { book, fold } = current;
    const step = oneOf(fold.steps.slice(-12));
    if (fold.suspended.length > 0 && random() < 0.2) return { type: 'settle', keep: random() < 0.6 };
    if (!step || random() < 0.88) return answer(current) ?? { type: 'undo' };
    const target = step.entry.id;
    const later = oneOf([undefined, 'keep', 'keep', 'drop']);
    const changeTo = (prompt) => ({
      type: 'overrule',
      target,
      later,
      prompt: prompt.id,
      answer: randomAnswer(prompt, book.diagram(step.before), random),
    });
    return oneOf([
      changeTo(step.prompt),
      changeTo(oneOf(callView(current, target).instead) ?? step.prompt),
      { type: 'wave-off', target, later },
      { type: 'review', target, open: random() < 0.5 },
      { type: 'undo' },
    ]);
  }

  return { game, send, answer, command };
}

export async function playAtRandom(listing, seed, afterEach = (_before, _after, _table, _command) => {}) {
  const sitting = await randomTable(listing, seed);
  let { game } = sitting;
  for (let count = 0; count < RANDOM_COMMANDS; count++) {
    const command = sitting.command(game);
    const result = sitting.send(game, command);
    if ('refused' in result) continue;
    if (command.type !== 'undo') afterEach(game, result.game, sitting, command);
    game = result.game;
  }
  return { ...sitting, game };
}

export const forRandomGames = (check) => fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), check), RUNS);
