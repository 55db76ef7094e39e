import { z } from 'zod';
import { ROLES, type Role, type Side } from '../../rules/core';
import { gameCommandSchema } from '../game/command';
import type { GameCommand } from '../game/log';
import type { CallView, GameView } from '../game/view';
import type { Activity } from '../referee/types';
import type { BoardFault } from './advice';

export type BoardPlayer = {
  readonly id: string;
  readonly side: Side;
  readonly role?: Role;
  /** Its place in the formation, such as "left guard". */
  readonly position: string;
  readonly number?: string;
  /** Who he is on his team's roster, where the formation tells. */
  readonly name?: string;
  readonly rosterId?: string;
  readonly frontYard: number;
};

/** What the camera makes of the board, as far as the controls need it. It changes a few times a second at most. */
export type BoardReading = {
  readonly activity: Activity;
  readonly yardMm: number;
  /** `needs-holder`: the camera has started afresh since the holder was named, or he has left the picture. */
  readonly watch?: 'needs-holder' | 'armed' | 'live';
  /** The camera started in the middle of this down, so the ids that the game remembers mean nothing to it. */
  readonly afresh: boolean;
  /** The offense is not lined up, or not all in view, so any of its roles may be wrong. */
  readonly rolesInDoubt?: boolean;
  readonly holderId?: string;
  /** From the offense's left to its right. */
  readonly players: readonly BoardPlayer[];
  /** Present while a formation or a stoppage is being checked. */
  readonly faults?: readonly BoardFault[];
};

/** All that the table's controls draw, on this device or on a remote. Plain JSON. */
export type TableView = {
  readonly game: GameView;
  /** Missing when the game is kept by taps. */
  readonly board?: BoardReading;
  /** The line last asked for with `inspect`. */
  readonly inspected?: CallView;
  /** Why the last action changed nothing. */
  readonly refusal?: string;
  readonly storageFault?: string;
};

const baseId = z.string().max(200);

/** Checks an action that came from outside. */
export const tableActionSchema = z.union([
  gameCommandSchema,
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('inspect'), entry: z.int() }),
    /** Ends the live play now. */
    z.object({ type: z.literal('stop') }),
    z.object({ type: z.literal('name-holder'), id: baseId }),
    z.object({
      type: z.literal('set-role'),
      id: baseId,
      role: z.enum(ROLES).optional(),
    }),
    z.object({ type: z.literal('set-number'), id: baseId, number: z.string().regex(/^\d{0,2}$/) }),
    z.object({ type: z.literal('switch-side'), id: baseId }),
    z.object({ type: z.literal('remove-player'), id: baseId }),
  ]),
]);

export type TableAction = z.infer<typeof tableActionSchema>;
export type BoardAction = Exclude<TableAction, GameCommand | { type: 'inspect' }>;
export type Act = (action: TableAction) => void;
