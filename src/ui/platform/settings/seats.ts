import * as z from 'zod/mini';
import { MAX_TABLES } from '../../../engine/relay/limits';
import { createStore } from '../state/store';
import { localItem } from './local-item';

const seatSchema = z.object({
  table: z.int().check(z.gte(1), z.lte(MAX_TABLES)),
  gameId: z.string(),
  title: z.string(),
  isOver: z.boolean(),
  /** These three make the game's claim at the relay. */
  since: z.optional(z.number()),
  after: z.optional(z.string()),
  isChosen: z.optional(z.boolean()),
  /** Why the relay gave the table to another game. This one does not ask again until someone chooses it. */
  refusal: z.optional(z.string()),
});

/** A game's place on a table. */
export type Seat = Readonly<z.infer<typeof seatSchema>>;

const item = localItem('linejudge.seats', 1, z.object({ version: z.literal(1), seats: z.array(seatSchema) }));

/** Which of this browser's games is on which table: one to a table, shared by all tabs. */
export const seating = createStore<{ readonly seats: readonly Seat[] }>({ seats: item.load().value?.seats ?? [] });
let isStored = true;

// Another tab's change is in storage a moment before its event arrives.
const latestSeats = (): readonly Seat[] => (isStored && item.load().value?.seats) || seating.get().seats;

item.onChange(() => seating.update({ seats: latestSeats() }));

export const seatOf = (gameId: string | undefined): Seat | undefined =>
  latestSeats().find((seat) => seat.gameId === gameId);
export const seatAt = (table: number): Seat | undefined => latestSeats().find((seat) => seat.table === table);

/** The game leaves any other table, and any other game leaves this one. */
export function saveSeat(seat: Seat): void {
  const seats = [...latestSeats().filter(({ table, gameId }) => table !== seat.table && gameId !== seat.gameId), seat];
  isStored = item.save({ version: 1, seats });
  seating.update({ seats });
}
