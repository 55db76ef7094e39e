import { execute, newGame, type Game } from '../../../src/engine/game/game';
import { viewOf } from '../../../src/engine/game/view';
import type { GridDiagram } from '../../../src/rules/core/grid-diagram';
import type { Demo } from '../../../src/rules/grid/shared/demo';

const TEAMS = [
  { name: 'Hawks', color: '#cc0000' },
  { name: 'Owls', color: '#0000cc' },
] as const;

/** A game driven through the engine, as the screens drive it. Every step throws if it is refused. */
export async function tableFor(rulebook: string, options = {}, header = {}) {
  let game: Game = await newGame({ id: 'test', rulebook, startedAt: 0, teams: TEAMS, options, ...header });
  const attempt = (prompt, answer?) =>
    execute(game, { type: 'answer', prompt, answer }, { now: 1000 * game.log.entries.length, random: () => 0.5 });
  const table = {
    game: () => game,
    view: () => viewOf(game),
    board: () => viewOf(game).scoreboard,
    diagram: () => viewOf(game).diagram as GridDiagram,
    line: () => viewOf(game).playByPlay.at(-1)!,
    offered: () => viewOf(game).prompts.map(({ id }) => id),
    prompt: (id): Record<string, never> & { detail: string; label: string } =>
      viewOf(game).prompts.find((each) => each.id === id) as never,
    next: () => table.prompt(viewOf(game).prompts.find(({ next }) => next)!.id),
    choices: (id) => ((table.prompt(id)?.choices ?? []) as { id: string }[]).map((choice) => choice.id),
    piece: (id) => table.diagram().pieces.find((piece) => piece.id === id)!,
    holder: () => table.diagram().ball?.holder,
    ringed: () => table.diagram().pieces.flatMap(({ id, faulty }) => (faulty ? [id] : [])),
    refusal: (prompt, answer?) => (attempt(prompt, answer) as { refused?: string }).refused,
    do(prompt, answer?) {
      const done = attempt(prompt, answer);
      if ('refused' in done) throw new Error(`${prompt}: ${done.refused} On offer: ${table.offered()}`);
      game = done.game;
      return table;
    },
    pick: (prompt, choice) => table.do(prompt, { choice }),
    roll: (prompt, ...dice) => table.do(prompt, { dice }),
    move: (places) => table.do('move', { moves: Object.entries(places).map(([piece, cell]) => ({ piece, cell })) }),
    face: (piece, facing) => table.do('move', { moves: [{ piece, cell: table.piece(piece).cell, facing }] }),
    /** Fills in a player's sheet. `true` ticks a line. */
    sheet(id, lines) {
      table.pick(id.startsWith('a') ? 'sheet-0' : 'sheet-1', id);
      for (const [key, number] of Object.entries(lines)) table.do(`set-${key}`, number === true ? {} : { number });
      return table.do('close-sheet');
    },
  };
  return table;
}

export type Table = Awaited<ReturnType<typeof tableFor>>;

export async function playDemo(rulebook: string, { teams, options, steps }: Demo, onStep?: (table: Table) => void) {
  const table = await tableFor(rulebook, options, { teams });
  for (const { prompt, answer } of steps) {
    table.do(prompt, answer);
    onStep?.(table);
  }
  return table;
}
