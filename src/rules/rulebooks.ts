import type { Rulebook } from './core';

type Listing = {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly surface: 'field' | 'grid';
  readonly load: () => Promise<{ readonly rulebook: Rulebook }>;
};

// Loaded on demand, so that nobody downloads a game they do not play.
export const RULEBOOKS: readonly Listing[] = [
  {
    id: 'tudor-2017',
    name: 'Tudor 2017 tournament',
    summary: 'A short game: each team has four plays from the 25.',
    surface: 'field',
    load: () => import('./football/tudor/rulebook'),
  },
  {
    id: 'toepro',
    name: 'TOEPRO',
    summary: 'The full game: four quarters, first downs, kicks, fumbles and flags.',
    surface: 'field',
    load: () => import('./football/toepro/rulebook'),
  },
  {
    id: 'arena-ball',
    name: 'Arena ball',
    summary: 'Four a side on a square battle mat, with twenty-sided dice.',
    surface: 'grid',
    load: () => import('./grid/arena-ball/rulebook'),
  },
  {
    id: 'hex-football',
    name: 'Hex football',
    summary: 'Dice football on a hex battle mat, from each figure’s ST and DX.',
    surface: 'grid',
    load: () => import('./grid/hex-football/rulebook'),
  },
];

export async function loadRulebook(id: string): Promise<Rulebook> {
  const listing = RULEBOOKS.find((each) => each.id === id);
  if (!listing) throw new Error(`there is no rulebook "${id}". Choose from: ${RULEBOOKS.map((b) => b.id).join(', ')}`);
  return (await listing.load()).rulebook;
}

export const rulebookName = (id: string): string => RULEBOOKS.find((each) => each.id === id)?.name ?? id;

export const isPlayedOnField = (id: string): boolean => RULEBOOKS.find((each) => each.id === id)?.surface === 'field';
