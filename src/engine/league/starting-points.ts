import type { LeagueRules } from './league-rules';

export type StartingPoint = LeagueRules & { readonly summary: string };

/** Put together from what leagues say of themselves in public. None is any league's whole rulebook. */
export const STARTING_POINTS: readonly StartingPoint[] = [
  {
    name: 'Front-only tackles',
    summary: 'Four quarters of 15 plays. Only a defender’s front tackles, and an uncertain tackle is no tackle.',
    rulebook: 'toepro',
    options: { tackle: 'front-only', uncertainTackle: 'play-on', pivotSeconds: 10 },
  },
  {
    name: 'Timed halves',
    summary: 'Two halves of 30 minutes, a minute to set the offense, and kickoffs from the 30.',
    rulebook: 'toepro',
    options: {
      periods: 'halves',
      quarter: '30-minutes',
      offenseSeconds: 60,
      defenseSeconds: 70,
      pivotSeconds: 15,
      passSeconds: 30,
      kickoffYard: 30,
    },
  },
  {
    name: 'Passing sticks',
    summary: 'The camera calls the whole pass. A run has one stoppage, with no pivots.',
    rulebook: 'toepro',
    options: { passing: 'sticks', tackle: 'front-first-5', stoppages: 1, stoppagePivots: 'nobody' },
  },
  {
    name: 'Quick game with sticks',
    summary: 'Four plays a team from the 25, passing sticks, and no formation checks.',
    rulebook: 'tudor-2017',
    options: { passing: 'sticks', formation: 'off' },
  },
  { name: 'Full game by the book', summary: 'TOEPRO, with nothing changed yet.', rulebook: 'toepro', options: {} },
  {
    name: 'Short game by the book',
    summary: 'Tudor 2017, with nothing changed yet.',
    rulebook: 'tudor-2017',
    options: {},
  },
];
