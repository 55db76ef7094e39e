import { z } from 'zod';
import {
  POSITIONS,
  UNITS,
  type LineUpPosition,
  type Roster,
  type RosterPlayer,
  type SavedLineUp,
  type Starters,
  type Unit,
} from '../../rules/core';
import { label } from '../text/schemas';
import { nameKey } from '../text/text';

export const MOST_PLAYERS = 100;
export const MOST_LINE_UPS = 18;
export const MOST_PLAYER_LETTERS = 40;
export const MOST_POSITION_LETTERS = 20;
export const NO_ROSTER: Roster = { players: [], lineUps: [] };

export type ListedPlayer = Omit<RosterPlayer, 'id'>;

const JERSEY = /^\d{1,3}$/;
const POSITION_IDS = Object.keys(POSITIONS) as LineUpPosition[];

export const positionsOf = (unit: Unit): LineUpPosition[] => POSITION_IDS.filter((id) => POSITIONS[id].unit === unit);
export const idsIn = (starters: Starters): string[] => Object.values(starters).flat();

const playerSchema = z
  .object({
    id: label.min(1),
    number: z.string().regex(JERSEY).optional(),
    name: z.string().min(1).max(MOST_PLAYER_LETTERS).optional(),
    position: z.string().max(MOST_POSITION_LETTERS).optional(),
  })
  .refine(({ number, name }) => number ?? name, 'needs a number or a name');

const lineUpSchema = z.object({
  name: z.string().min(1).max(MOST_PLAYER_LETTERS),
  unit: z.enum(UNITS),
  starters: z.partialRecord(z.enum(POSITION_IDS), z.array(label).max(11)),
});

export const rosterSchema: z.ZodType<Roster> = z
  .object({ players: z.array(playerSchema).max(MOST_PLAYERS), lineUps: z.array(lineUpSchema).max(MOST_LINE_UPS) })
  .refine(({ players }) => new Set(players.map(({ id }) => id)).size === players.length, 'lists one player twice')
  .refine(
    ({ players, lineUps }) =>
      lineUps.every(({ starters }) => idsIn(starters).every((id) => players.some((player) => player.id === id))),
    'has a line-up with a player who is not on it',
  );

/** Made from the name, so that tables which each paste the same list agree on who is who. */
function idFor({ name = '', number }: ListedPlayer, players: readonly RosterPlayer[]): string {
  const stem = nameKey(name).slice(0, MOST_PLAYER_LETTERS) || `#${number ?? ''}`;
  let id = stem;
  for (let count = 2; players.some((player) => player.id === id); count++) id = `${stem}-${count}`;
  return id;
}

/** The one of `players` whom a list names again: by name, or by number where one of the two has no name. */
function sameAs(listed: ListedPlayer, players: readonly RosterPlayer[]): RosterPlayer | undefined {
  const namesakes = players.filter(({ name }) => name && listed.name && nameKey(name) === nameKey(listed.name));
  const wearers = players.filter(({ number }) => number !== undefined && number === listed.number);
  return (
    namesakes.find((player) => wearers.includes(player)) ??
    (namesakes.length === 1 ? namesakes[0] : wearers.find(({ name }) => !name || !listed.name))
  );
}

/** Adds a list's players. One who is there already takes its number and position. */
export function withPlayers(roster: Roster, list: readonly ListedPlayer[]): Roster {
  const players = [...roster.players];
  const unmatched = new Set(roster.players);
  for (const listed of list) {
    // Two of one name in a list are two players.
    const hasNamesake = list.some((other) => other !== listed && other.name && other.name === listed.name);
    const known = sameAs(
      listed,
      [...unmatched].filter(({ number }) => !hasNamesake || number === listed.number),
    );
    if (known) {
      unmatched.delete(known);
      players[players.indexOf(known)] = { ...known, ...listed };
    } else players.push({ id: idFor(listed, players), ...listed });
  }
  if (players.length > MOST_PLAYERS)
    throw new Error(`That makes ${players.length} players, and a team may have ${MOST_PLAYERS}.`);
  return { ...roster, players };
}

export const withoutStarter = (starters: Starters, id: string): Starters =>
  Object.fromEntries(Object.entries(starters).map(([position, ids]) => [position, ids.filter((each) => each !== id)]));

export const withoutPlayer = ({ players, lineUps }: Roster, id: string): Roster => ({
  players: players.filter((player) => player.id !== id),
  lineUps: lineUps.map((lineUp): SavedLineUp => ({ ...lineUp, starters: withoutStarter(lineUp.starters, id) })),
});

/** Rewrites one field of a player, or clears it. It throws with the reason if he could not be listed so. */
export function withChange(roster: Roster, id: string, field: keyof ListedPlayer, text: string): Roster {
  if (field === 'number' && text && !JERSEY.test(text)) throw new Error(`“${text}” is not a jersey number.`);
  const players = roster.players.map((player) =>
    player.id === id ? { ...player, [field]: text || undefined } : player,
  );
  if (players.some(({ number, name }) => !number && !name)) throw new Error('A player needs a number or a name.');
  return { ...roster, players };
}

/** Changes a line-up. A starter whom another tab has taken off the roster is left out. */
export function withLineUp(roster: Roster, at: number, change: (lineUp: SavedLineUp) => Partial<SavedLineUp>): Roster {
  const lineUps = roster.lineUps.map((lineUp, index) => (index === at ? { ...lineUp, ...change(lineUp) } : lineUp));
  const gone = idsIn(lineUps[at]?.starters ?? {}).filter((id) => !roster.players.some((player) => player.id === id));
  return gone.reduce(withoutPlayer, { ...roster, lineUps });
}
