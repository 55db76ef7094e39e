const withId =
  (page: string) =>
  (id: string): string =>
    `/${page}?${new URLSearchParams({ id })}`;

export const gamePath = withId('game');
export const sheetPath = withId('score-sheet');
export const tournamentPath = withId('tournaments');
export const reviewPath = (playId: string): string => `/review?play=${encodeURIComponent(playId)}`;

/** The camera's set-up, which leads on to `next`. */
export const setupPath = (next: string): string => `/setup?then=${encodeURIComponent(next)}`;
