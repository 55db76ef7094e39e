import type { Telecast } from './telecast';

type Facts = Pick<Telecast, 'facts'>;

/** Only where periods are counted in plays. */
export const playsLeftIn = ({ facts }: Facts): string | undefined =>
  facts.find(({ label }) => label === 'Plays left')?.value;

/** Only where the rules have time-outs. */
export const timeOutsOf = ({ facts }: Facts, index: 0 | 1): string | undefined =>
  facts.find(({ label, team }) => team === index && label.endsWith('time-outs'))?.value;
