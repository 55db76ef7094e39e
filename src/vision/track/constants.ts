/** The tracker's tunables. Odds are natural logarithms. */

export const MOTION = {
  /** How much a running base's speed wanders in a second, in millimeters a second. Boards have fast and dead spots. */
  speedWander: 45,
  /** The vibration's own scatter about a base's course, in millimeters. */
  jitterMm: 0.35,
  /** A turn is as uncertain as the motion of a point this far from the center. */
  leverMm: 11,
  /** Turning comes from bumps, and dies away in about this long. */
  turnSeconds: 0.2,
  /** An unseen base runs about this long before something stops it. */
  freeRunSeconds: 1.5,
  /** So it may fall short of its course by this share. */
  blockedShare: 0.3,
  /** No base turns this far from its course in a frame, so an earlier reading was wrong. */
  wildestDegrees: 30,
  /** Of a player who was never seen moving, in millimeters a second. */
  unknownSpeed: 80,
};

export const LIKELIHOOD = {
  /** Degrees of freedom of the errors. Collisions give them heavy tails. */
  freedom: 3,
  /** The area over which a new player is equally likely anywhere: about a field. */
  fieldMm2: 400_000,
  /** The odds that a detection is a missing player rather than a new one. */
  newcomerOdds: 5,
  /** The chance that a player who went out of view on a still board was moved by hand. */
  handledChance: 0.5,
  /** A hand more often moves a player this near than further. */
  handledMm: 60,
  /** The most that another jersey counts against. It is bounded, as another figure may be swapped in to pass. */
  otherJerseyOdds: 7,
  /** Beyond what top speed allows: the error of two readings, and a shove. */
  reachSlackMm: 6,
  /** An assignment that beats the next best by less, about fifty to one, may have swapped two players. */
  swapMarginOdds: 4,
};

export const SCHEDULE = {
  /** Every track gets a pose reading at least this often, however well its template fits. */
  longestSeconds: 0.25,
  /** A template that fits worse, in levels, or less exactly, or this far from the prediction, may be on something else. */
  worstMisfit: 9,
  worstSigmaMm: 0.15,
  offCourseMm: 3,
  /** While a player's template and his readings disagree by more, he is read in every frame. */
  disagreementMm: 0.4,
  /** The same after a reading this rough, since a template cut in the wrong place would hold him there. */
  roughSigmaMm: 0.6,
};

export const DETECTION = {
  /** The model's odds of a base, to keep a player in view; to take back one who was hidden; and for one tapped by a person. */
  keptOdds: -1,
  regainedOdds: 1.5,
  addedByUserOdds: -4,
  /** A reading with a larger error is a guess. */
  worstSigmaMm: 1.8,
  /** A reading that started further off than this is taken again from where it ended. */
  goodStartMm: 2.2,
  /** Where a base is not where it should be, it is tried this far ahead, behind and to each side. */
  retryMm: 5,
  /** How many missing bases get those tries in one frame. */
  mostRetried: 3,
  /** A reading this far below the usual merit may be locked on to the figure and not the base, and is tried crosswise. */
  doubtfulOdds: 2,
  /** The other reading must be better by this much, or a base that is hard to see would flip back and forth. */
  crosswiseOdds: 1.5,
  crosswiseEveryReadings: 4,
  /** Two outlines that overlap by more are of one base. */
  deepestOverlapMm: 5,
  /** A millimeter of stated error outweighs this much of the model's odds, in choosing between readings. */
  oddsPerSigmaMm: 4,
};

export const SEARCH = {
  /** The finder costs most of a frame, so a calm board is searched a tile at a time, this long apart. */
  secondsBetweenTiles: 0.25,
  /** Once this many tracks in view have moved, and so are not print, a running board is not searched. */
  fullBoard: 22,
  /** After hands have been at work, it is searched a tile every frame for this long. */
  everyFrameSeconds: 1,
  /** The proposals followed up in one frame, after the first. */
  mostProposals: 3,
  /** A weaker proposal is seldom a player, and is followed only while the board is still. */
  runningProposalOdds: -2,
  /** Each sweep moves the tiles by up to this, so that a player whom the finder missed is seen afresh. */
  sweepShiftMm: 10,
  /** A smaller tile does for one player, in the finder's pixels, while he is known to within so many millimeters. */
  nearbyTilePx: 56,
  nearbySigmaMm: 10,
  /** A proposal this many base widths from a known base is that base. */
  sameBaseWidths: 0.55,
  /** A start that the model gives lower odds is given up. */
  hopelessOdds: -3,
  /** A proposal that has not given a reading with this merit is tried from places nearby, this far off. */
  convincingOdds: 7,
  shiftMm: 6,
  /** The finder's odds add to the model's, up to this. */
  mostFinderOdds: 2,
};

export const TRACK = {
  /** Hidden for longer, a player is lost: somebody else may be at his place, so he must be identified again. */
  lostSeconds: 0.12,
  /** A player whose place has been in plain view and empty for this long is no longer shown. */
  goneSeconds: 1,
  /** Both squads and their substitutes. */
  mostTracks: 60,
  /** A newcomer who matches no lost player gets an id once he has been seen in this many frames. */
  confirmingFrames: 3,
  /** A re-identification may be revised for this long, as other players come back. */
  reconsideredSeconds: 2,
  /** How much of a track's history is kept: more than `RUNNING.stoppingSeconds`. */
  trailSeconds: 0.4,
  /** The model's odds of a fall at which a player is down, and up again. They differ, so that he does not flicker. */
  fallenOdds: 0.5,
  standingOdds: -3,
  /** What a likely fall adds to the error of a player still taken to stand: his base is tipped. */
  tippedMm: 3,
  /** Each reading's share in the running means of his jersey and of the model's odds. */
  freshShare: 0.15,
};

export const FUSION = {
  /** The share of a reading's error that changes from frame to frame, and so can be averaged away. */
  changingShare: 0.7,
  /** What aligning a template misses beyond its stated error: a rocking figure, and parallax as he runs and turns. */
  leastSigmaMm: 0.02,
  sigmaPerMm: 0.03,
  sigmaPerDegree: 0.06,
  /** The share of that variance which is stated between readings. The rest is hidden by a reading's own error. */
  statedShare: 0.3,
  /** A template that was found further than this from the reading is aligned again, from there. */
  realignMm: 1,
  /** An alignment this many sigma from the reading has locked on to something else. */
  mostSigmas: 4,
  /** The share of such a disagreement that still counts as error at the next reading. */
  disagreementKept: 0.7,
};

/** Where the picture shows only part of the field. Lengths are a base's, and depths are from the edge to its center. */
export const EDGE = {
  /** Any less deep, so much of a base is cut off that its reading is a guess. */
  baseLengths: 0.25,
  /** Any less deep, the figure may lean out of the picture, and its colors are those of the last pixels. */
  figureLengths: 0.7,
  /** One who is lost less deep than this may have gone over the edge. */
  leftLengths: 1,
  /** Between the places that are watched for newcomers, and the depth of a holder whom one could soon touch. */
  apartLengths: 2.5,
  holderLengths: 4,
  /** In the finder's pixels: two and a half lengths each way. */
  tilePx: 80,
  /** One who comes in is not one who went out, if their colors differ by this many times what a team's do. */
  otherJerseys: 1.5,
  /** Nor if he would have had to turn further than a knock and a tight circle allow. */
  slackDegrees: 45,
  degreesPerSecond: 120,
};

export const REPEAT = {
  /** The camera repeated a frame if half of the templates have moved less than the first, and none more than the second. */
  usualMm: 0.06,
  mostMm: 0.5,
  /** The template of a faint base may stick to the print that he has run off, so a few prove nothing. */
  fewestPlayers: 4,
  /** No camera repeats a frame for longer, so then the board has stopped. */
  longestSeconds: 0.11,
};

export const TRIPOD = {
  /** Where every base is faint, a still one passes at this far below the usual player's odds, though not below the least. */
  faintOdds: 4.5,
  leastPlayerOdds: 2.5,
  /** Teammates' colors differ this many times as much, as one shows his back and another his side. */
  colorSpread: 1.5,
  /** A track this far below the usual player's odds is a poor likeness. */
  poorOdds: 2,
  /** Once this share of the players have moved, so has any who has nobody within so many base lengths. */
  runShare: 0.7,
  openLengths: 1.4,
  /** Figures sweep over print and drag its template along, so moving proves nothing of a track with lower odds. */
  movingOdds: 2,
  /** The proposals followed up in the first frame. A base behind a figure gives a weak one. */
  firstProposals: 120,
};

export const HIDING = {
  /** In base lengths: the top of a helmet, how far from his middle a figure hides everything, and how far anything. */
  figureHeight: 1.25,
  bodyRadius: 0.15,
  armsReach: 0.35,
  /** An edge this near another base is part of a contact. */
  contactMm: 2.5,
  /** The errors that an outline and a contact add when they are wholly hidden. */
  outlineSigmaMm: 3.5,
  contactSigmaMm: 0.6,
  /** With this share of his outline hidden a player is behind another, and the models' odds of him may be this much lower. */
  behindShare: 0.25,
  excusedOdds: 2.5,
  /** He is looked for on his course for this long, since nobody else can have taken his place unseen. */
  lostSeconds: 0.4,
};

export const FRONT = {
  /** Capped, so that a player who is turned around can be told. */
  surestOdds: 12,
  /** Most players in a formation face their opponents. */
  formationOdds: 3,
  /** Bases run forward unless they are pushed: the odds for each millimeter, and the most millimeters a frame. */
  oddsPerMm: 0.15,
  mostMm: 3,
  /** The share of the model's odds that a second of readings adds. Frames are much alike, so it is small. */
  sharePerSecond: 0.9,
};

export const RUNNING = {
  /** Over these spans a base on a running board has gone further than its measurement wanders. */
  startingSeconds: 0.1,
  stoppingSeconds: 0.25,
  leastTravelMm: 0.5,
  travelSigmas: 1.5,
  /** A hand moves a player or two. Only the board moves this share of them at once. */
  share: 0.4,
  /** A hand can sweep a whole line along, so while there is one it takes nearly everybody. */
  shareWithHand: 0.75,
  /** Of the players' travel, a sweep has more than this share in one direction. */
  sweptShare: 0.8,
  stoppedShare: 0.15,
  /** With less of the players in view than this, it cannot tell. */
  leastInView: 0.4,
};

export const PRINT = {
  /** The odds at which something is worth watching, and at which it is a player though it has not moved. */
  watchedOdds: -1,
  playerOdds: 4.5,
  /** A track this far below the usual player's odds must match a team's colors, and vouches for no other. */
  shortfallOdds: 3.5,
  namedOdds: 2,
  /** Print seldom shares its colors with this many players. With too few on the board, colors say nothing. */
  teamMates: 2,
  fewestForTeams: 10,
  /** Print does not move this far. */
  movedMm: 2.5,
  /** What has been watched this long without proving a player is print. */
  watchedSeconds: 0.5,
  /** Players are lined up afresh for each down. A track of no team that stays put for this many runs is print. */
  idleRuns: 2,
  /** Print is known again within this distance, while its color is within this share of another team's. */
  placeMm: 4,
  colorShare: 0.6,
  /** It is looked at again after this long, and twice as long each time, in case it was a player badly seen. */
  firstRestSeconds: 0.25,
  mostPlaces: 120,
};

export const SIZE_EVIDENCE = {
  /** A base that has moved or turned this far gives an independent view: other sides, against other print. */
  freshViewMm: 8,
  /** The share of a reading's variance that is the base's own, and that no number of views takes away. */
  lastingShare: 0.2,
  /** The model's stated variance of a size allows for a poor guess and an unknown height, which tracking does not have. */
  trackedShare: 0.7,
  mostViews: 40,
  /** The model's guesses were this far off in training, so a size that it cannot see stays near the guess. */
  guessSigmaMm: [1.35, 0.9, Infinity, Infinity],
  /** At most this share of a measured size is put down to the guess. */
  mostEcho: 0.6,
};
