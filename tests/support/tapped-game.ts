import { stateOf } from '../../src/engine/game/fold';
import { execute, newGame, type Game } from '../../src/engine/game/game';
import type { GameCommand, GameHeader } from '../../src/engine/game/log';
import type { Answer, Prompt } from '../../src/rules/core/prompts';

export const TEAMS = [
  { name: 'Hawks', color: '#e5484d' },
  { name: 'Bears', color: '#3d8bff' },
] as const;

export const freshGame = (header: Partial<GameHeader> = {}) =>
  newGame({
    id: 'game',
    rulebook: 'tudor-2017',
    startedAt: Date.UTC(2026, 0, 1),
    teams: TEAMS,
    options: {},
    ...header,
  });

function usualAnswer(prompt: Prompt, gain: number): Answer | undefined {
  switch (prompt.kind) {
    case 'choice':
      return { choice: prompt.choices[0].id };
    case 'number':
      return { number: prompt.suggested };
    case 'spot':
      return { yard: prompt.suggested };
    case 'player':
      return { player: {} };
    case 'cell':
      return { cell: prompt.cells![0] };
    case 'watch': {
      const [{ id, spotYard }] = prompt.outcomes;
      const reached = prompt.suggested + (prompt.play.attack === 'right' ? gain : -gain);
      return { report: { kind: id, spotYard: spotYard ?? Math.min(99, Math.max(1, reached)) } };
    }
    default:
      return undefined;
  }
}

/** The obvious next step, as a coach without a camera would answer it. The home team gains more. */
export function nextStep({ book, fold }: Game): GameCommand {
  const prompt = book.prompts(stateOf(fold)).find(({ next }) => next)!;
  return {
    type: 'answer',
    prompt: prompt.id,
    answer: usualAnswer(prompt, book.scoreboard(stateOf(fold)).possession === 0 ? 4 : 1),
  };
}

export function after(game: Game, command: GameCommand): Game {
  const count = game.log.entries.length;
  const done = execute(game, command, {
    now: game.log.startedAt + 5000 * count,
    random: () => ((count + 1) * 0.618) % 1,
  });
  if ('refused' in done) throw new Error(done.refused);
  return done.game;
}

/** Takes the obvious step this many times, or until the game is over. */
export function playedOn(start: Game, steps = 5000): Game {
  let game = start;
  for (let step = 0; step < steps && !game.book.scoreboard(stateOf(game.fold)).result; step++)
    game = after(game, nextStep(game));
  return game;
}
