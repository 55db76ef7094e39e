import type { RunReport } from '../../core';
import type { Football, HandRule } from '../game/state';

/** What a book keeps of a run that was stopped, and may go on. */
export type Stopped = Football & { readonly down: { readonly stoppages?: number } };

const RULE = 'G-stoppage';
const PIVOT = { may: 'pivot' } as const;
const NOTHING = { may: 'nothing' } as const;

const PIVOTS: Readonly<Record<string, readonly [carrying: HandRule['offense'], chasing: HandRule['defense'], string]>> =
  {
    nobody: [NOTHING, NOTHING, 'Nobody pivots.'],
    carrier: [{ ...PIVOT, who: 'holder' }, PIVOT, 'Pivot the carrier and free defenders.'],
    free: [PIVOT, PIVOT, 'Pivot free players.'],
  };

/** What a run's stoppage changes in its down. A whistle for leaving the picture is nobody's stoppage. */
export function stoppageIn({ down, setup }: Stopped, { outOfView }: RunReport): Partial<Stopped['down']> {
  if (down.call !== 'run') return {};
  const stoppages = (down.stoppages ?? 0) + Number(!outOfView);
  const [carrying, chasing] = PIVOTS[String(setup.options.stoppagePivots)] ?? [];
  if (!carrying) return { stoppages };
  const [offense, defense] = down.returning ? [chasing, carrying] : [carrying, chasing];
  return { stoppages, hands: { rule: RULE, offense, defense } };
}

export const isOutOfStoppages = ({ down, setup }: Stopped): boolean =>
  down.report?.kind === 'live' && (down.stoppages ?? 0) > Number(setup.options.stoppages);

/** What to do at a run's stoppage, where a house rule has a say. */
export function stoppageInstruction(state: Stopped, switching: string): string | undefined {
  if (state.down.report?.kind !== 'live' || state.down.call !== 'run') return undefined;
  if (isOutOfStoppages(state)) return 'No stoppage is left: the ball is down where it stands.';
  const pivots = PIVOTS[String(state.setup.options.stoppagePivots)]?.[2];
  return pivots && `Still live. ${pivots} ${switching}: switch on again.`;
}
