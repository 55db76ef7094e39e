/** A value with one standard deviation of its error. A `sigma` of zero is exact. */
export type Measured = { readonly value: number; readonly sigma: number };
export type Verdict = 'yes' | 'no' | 'unsure';

const SURE_SIGMAS = 2;

export function atMost({ value, sigma }: Measured, limit: number): Verdict {
  if (value + SURE_SIGMAS * sigma <= limit) return 'yes';
  return value - SURE_SIGMAS * sigma > limit ? 'no' : 'unsure';
}

/** A logistic curve of this steepness has a standard deviation of one. */
const LOGISTIC_STEEPNESS = Math.PI / Math.sqrt(3);

/** The chance that an error is under this many standard deviations. Its tails are heavier than a Gaussian's, as a camera's are. */
export const chanceUnder = (sigmas: number): number => 1 / (1 + Math.exp(-LOGISTIC_STEEPNESS * sigmas));

/** The chance that the true value is no more than a limit. */
export const chanceAtMost = ({ value, sigma }: Measured, limit: number): number =>
  sigma > 0 ? chanceUnder((limit - value) / sigma) : Number(value <= limit);

/** The density of an error with heavy tails: Student's t with seven degrees of freedom, scaled to `sigma`. */
export function errorDensity(error: number, sigma: number): number {
  const fall = 1 + (error * error) / (5 * sigma * sigma);
  return 0.4555 / (sigma * fall * fall * fall * fall);
}
