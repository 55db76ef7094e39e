import type { Answer, GameSetup } from '../../core';

/** One answer of a demo. `say` is the caption from here on. */
export type DemoStep = { readonly prompt: string; readonly answer?: Answer; readonly say?: string };

/** A short game from toss to result. A rulebook's `demo.ts` exports one as `demo`. */
export type Demo = Pick<GameSetup, 'teams' | 'options'> & { readonly steps: readonly DemoStep[] };

export const chosen = (prompt: string, choice: string, say?: string): DemoStep => ({ prompt, answer: { choice }, say });
export const roll = (prompt: string, dice: number[], say?: string): DemoStep => ({ prompt, answer: { dice }, say });

export const move = (places: Readonly<Record<string, readonly [number, number]>>, say?: string): DemoStep => ({
  prompt: 'move',
  answer: { moves: Object.entries(places).map(([piece, cell]) => ({ piece, cell })) },
  say,
});
