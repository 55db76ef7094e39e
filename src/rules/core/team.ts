/** He has a number, a name or both. `id` outlasts a change of either. `position` is as listed, such as "WR" or "K/P". */
export type RosterPlayer = {
  readonly id: string;
  readonly number?: string;
  readonly name?: string;
  readonly position?: string;
};

export const UNITS = ['offense', 'defense', 'kicking'] as const;
export type Unit = (typeof UNITS)[number];

/** Each position of a line-up, and how many may play it. */
export const POSITIONS = {
  quarterback: { unit: 'offense', most: 1 },
  'running-back': { unit: 'offense', most: 1 },
  fullback: { unit: 'offense', most: 3 },
  receiver: { unit: 'offense', most: 5 },
  'left-tackle': { unit: 'offense', most: 1 },
  'left-guard': { unit: 'offense', most: 1 },
  center: { unit: 'offense', most: 1 },
  'right-guard': { unit: 'offense', most: 1 },
  'right-tackle': { unit: 'offense', most: 1 },
  'defensive-lineman': { unit: 'defense', most: 8 },
  linebacker: { unit: 'defense', most: 7 },
  cornerback: { unit: 'defense', most: 4 },
  safety: { unit: 'defense', most: 4 },
  kicker: { unit: 'kicking', most: 1 },
  punter: { unit: 'kicking', most: 1 },
  returner: { unit: 'kicking', most: 1 },
} as const satisfies Record<string, { unit: Unit; most: number }>;

export type LineUpPosition = keyof typeof POSITIONS;

/** The ids of those who play each position, from their own left to their right. */
export type Starters = Readonly<Partial<Record<LineUpPosition, readonly string[]>>>;

export type SavedLineUp = { readonly name: string; readonly unit: Unit; readonly starters: Starters };

/** A game begins with the first line-up of each unit. */
export type Roster = { readonly players: readonly RosterPlayer[]; readonly lineUps: readonly SavedLineUp[] };

export type Team = {
  readonly name: string;
  /** As `#rrggbb`. */
  readonly color: string;
  readonly roster?: Roster;
};

/** Such as "#22 Name". */
export const rosterLabel = ({ number, name }: Pick<RosterPlayer, 'number' | 'name'>): string =>
  [number && `#${number}`, name].filter(Boolean).join(' ');
