/** The tunables of outline learning. Lists are of length, width, front radius and back radius. */

export const MAKES = {
  /** How makes differ from each other, and how the bases of one make seem to. */
  betweenSigmaMm: [1.6, 0.7, 2.5, 0.7],
  withinSigmaMm: [0.1, 0.07, 0.2, 0.2],
  /** How far the model may be wrong about a whole mold, and a person with a ruler. */
  moldSigmaMm: [0.25, 0.2, 0.6, 0.4],
  typedSigmaMm: [0.1, 0.1, 0.3, 0.3],
  /** A tail that is rounder than the nose by this many sigma is the nose. */
  reversedSigmas: 2,
  /** A new make is as likely as one that has this many bases. */
  newMakeWeight: 1.5,
  /** The bases of earlier plays that are remembered, so that a make is known when it is put down again. */
  remembered: 22,
  /** Fewer bases than this cannot overrule a typed size. */
  fewestToOverrule: 4,
  /** Pooling more often is wasted, since most bases get one new reading in this time. */
  repoolSeconds: 0.25,
};

export const PRESSES = {
  /** On a running board, bases that are free of each other do not hold a gap this steadily for this long. */
  seconds: 0.25,
  fewestFrames: 4,
  steadyMm: 0.22,
  /** No table's zero is further off. */
  widestMm: 1.8,
  /** A pair's own zero holds until they are this far apart. */
  partedMm: 3,
  /** The share of a pose's variance that lasts as long as a base stays by its neighbor. */
  lastingShare: 0.7,
  /** How squarely two bases must run at each other: 2 is head on, and 0 is side by side. */
  leastDrive: 0.3,
  /** Bases cannot overlap, so a pair that reads below this is touching, steady or not. */
  overlapMm: -0.3,
  /** Pressed bases chatter, and are this far apart on average. */
  chatterMm: 0.04,
  /** A press counts for half at this many sigma from the rest: a third base may be holding the two apart. */
  doubtedSigmas: 2.5,
  /** One that is further off widens the errors no more than this. */
  worstSigmas: 3,
  remembered: 60,
};

export const TABLE = {
  /** How far the zero of a table that nobody has checked may be off, without and with a typed base size. */
  zeroSigmaMm: 0.25,
  typedZeroSigmaMm: 0.15,
  /** The weight of the stated errors, in presses, against the errors that the presses show. */
  trustedPresses: 4,
  /** Outlines change slowly, and everything that draws them is told when they do. */
  refitSeconds: 0.12,
};
