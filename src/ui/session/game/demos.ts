import { newGame } from '../../../engine/game/game';
import type { Demo } from '../../../rules/grid/shared';
import { gameHost } from './game-host';

const DEMOS = import.meta.glob<Demo>(['/src/rules/grid/*/demo.ts', '!**/shared/*'], { import: 'demo' });
const fileOf = (rulebook: string): string => `/src/rules/grid/${rulebook}/demo.ts`;

export const hasDemo = (rulebook: string): boolean => fileOf(rulebook) in DEMOS;
export const loadDemo = async (rulebook: string): Promise<Demo | undefined> => DEMOS[fileOf(rulebook)]?.();

/** Resolves with the new game's id. */
export async function startDemo(rulebook: string): Promise<string> {
  const { teams, options } = (await loadDemo(rulebook))!;
  const startedAt = Date.now();
  const id = `demo-${rulebook}-${startedAt}`;
  await gameHost.start(await newGame({ id, rulebook, startedAt, teams, options, tags: { demo: 'yes' } }));
  return id;
}
