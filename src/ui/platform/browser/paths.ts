const withId =
  (page: string) =>
  (id: string): string =>
    `/${page}?${new URLSearchParams({ id })}`;

export const gamePath = withId('game');
export const sheetPath = withId('score-sheet');
export const filmPath = withId('film');
export const tournamentPath = withId('tournaments');
export const reviewPath = (playId: string): string => `/review?play=${encodeURIComponent(playId)}`;

/** The camera's set-up, which leads on to `next`. */
export const setupPath = (next: string): string => `/setup?then=${encodeURIComponent(next)}`;

/** Where set-up leads on to. Only a page of the app will do. */
export function pathAfterSetup(query: URLSearchParams): string {
  const then = query.get('then') ?? '';
  return /^\/[a-z-]+(\?.*)?$/.test(then) ? then : '/play';
}

/** The new-game form, with the guide for those who need it. */
export const FIRST_GAME_PATH = '/new-game?guide';

const GUIDE_PAGES = { mount: '/setup', lines: '/setup', check: '/table-check' } as const;
const HANDS_FREE = ['with-check', 'without-check'] as const;

/** A place in the guide. It is all in the address, so that a reload and the Back button keep it. */
export type GuidePlace = {
  readonly step: keyof typeof GUIDE_PAGES;
  readonly next: string;
  /** The screen hangs out of reach, so each step is spoken and goes on by itself. */
  readonly handsFree?: (typeof HANDS_FREE)[number];
};

export function guidePath({ step, next, handsFree }: GuidePlace): string {
  const query = new URLSearchParams({ guide: step, ...(handsFree && { handsFree }) });
  query.set('then', next);
  return `${GUIDE_PAGES[step]}?${query}`;
}

export function guidePlaceIn(query: URLSearchParams): GuidePlace | undefined {
  const step = (['mount', 'lines', 'check'] as const).find((each) => each === query.get('guide'));
  const handsFree = HANDS_FREE.find((each) => each === query.get('handsFree'));
  return step && { step, next: pathAfterSetup(query), handsFree };
}

export const leagueRulesPath = (name?: string): string =>
  name === undefined ? '/league-rules' : `/league-rules?${new URLSearchParams({ name })}`;

export const teamPath = (name: string, color?: string): string =>
  `/teams?${new URLSearchParams({ name, ...(color && { color }) })}`;
