export const CONTESTS = ['fastest', 'strongest'] as const;
export const DRILLS = ['dash', ...CONTESTS] as const;

export type Contest = (typeof CONTESTS)[number];
export type Drill = (typeof DRILLS)[number];

export const DRILL_NAMES: Readonly<Record<Drill, string>> = {
  dash: '40-yard dash',
  fastest: 'Fastest Man',
  strongest: 'Strongest Man',
};

/** A dash lasts as long as the motor runs, but a base that loops would never finish. */
export const DRILL_SECONDS: Readonly<Record<Drill, number>> = { dash: 30, fastest: 2, strongest: 10 };

/** A contest's score is the sum of this many runs. */
export const CONTEST_RUNS = 2;

/** What ended the part of a run that can be measured. */
export const ENDINGS = ['time', 'stopped', 'wall', 'contact', 'fell', 'hidden', 'hand', 'camera', 'slipped'] as const;
export type Ending = (typeof ENDINGS)[number];

/** What kept a run from being timed as its drill asks. */
export const FLAWS = ['still', 'missed-start', 'no-dummy'] as const;
