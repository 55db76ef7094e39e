import { newGame } from '../../../engine/game/game';
import { isDemo } from '../../../engine/game/summary';
import type { Demo } from '../../../rules/grid/shared';
import { gameHost } from './game-host';

const DEMOS = import.meta.glob<Demo>(['/src/rules/grid/*/demo.ts', '!**/shared/*'], { import: 'demo' });
const fileOf = (rulebook: string): string => `/src/rules/grid/${rulebook}/demo.ts`;

export const hasDemo = (rulebook: string): boolean => fileOf(rulebook) in DEMOS;
export const loadDemo = async (rulebook: string): Promise<Demo | undefined> => DEMOS[fileOf(rulebook)]?.();

/** The page that shows a demo. A demo is never stored, so its game's own address would not outlast a reload. */
export const demoPath = (rulebook: string): string => `/grid?demo=${rulebook}`;

/** The id of the rulebook's demo, if this tab is in it. */
export function runningDemo(rulebook: string): string | undefined {
  const game = gameHost.get()?.game;
  return game && isDemo(game.log) && game.log.rulebook === rulebook ? game.log.id : undefined;
}

/** Resolves with the new game's id. */
export async function startDemo(rulebook: string): Promise<string> {
  const { teams, options } = (await loadDemo(rulebook))!;
  const startedAt = Date.now();
  const id = `demo-${rulebook}-${startedAt}`;
  await gameHost.start(await newGame({ id, rulebook, startedAt, teams, options, tags: { demo: 'yes' } }));
  return id;
}
