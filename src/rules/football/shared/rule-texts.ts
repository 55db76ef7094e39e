import type { Decider, RuleText } from '../../core';

export const rule = (title: string, who: readonly Decider[], text: string): RuleText => ({ title, who, text });

/** How both football books are measured. */
export const SHARED_RULES: Readonly<Record<string, RuleText>> = {
  'G-shape': rule(
    'The base is the player',
    ['camera'],
    "Only a base's rounded outline counts, never the figure. Its front is the point nearest the goal that it attacks, whichever way it faces.",
  ),
  'G-touch': rule(
    'Touching',
    ['camera'],
    'Bases touch when no gap is left between them. A base that touches an opponent is engaged, and one that reaches a sideline or end line is out.',
  ),
  'G-slack': rule(
    'Allowance for hands',
    ['camera'],
    'Formations are placed by hand, so their limits allow 2 mm and 10°. What is too close to a limit to measure is "check it", not a foul. Live play gets no allowance.',
  ),
  'G-path': rule(
    'Behind a teammate',
    ['camera'],
    'A player is behind a teammate when their lanes overlap and it stands more than half a base width nearer its own goal.',
  ),
  'G-time': rule(
    'The first moment counts',
    ['camera'],
    'A play ends at the first moment that anything ends it, between frames if need be. Nothing later moves the spot.',
  ),
  'G-tie': rule(
    'Two things at once',
    ['camera'],
    'Of events within 0.005 s, the first of these stands: touchdown, reaching the line, too deep a drop, out of bounds, contact, a fall, turning around.',
  ),
  'G-seen': rule(
    'Out of sight',
    ['camera'],
    'A base that cannot be seen causes nothing. If it could have mattered, the call is too close to be sure of. A ball carrier who leaves the picture is spotted where he was last seen, and an official says how the play ended.',
  ),
  'G-roles': rule(
    'Who is who',
    ['camera', 'tap'],
    'The tightest five on the line with a teammate behind the middle one are the linemen. Backs stand between the tackles, and the rest are receivers. A tap changes any role.',
  ),
  'G-set': rule('Ready to play', ['camera'], 'Each side has at most eleven players, all upright and in bounds.'),
  'G-output': rule(
    'Calls, flags and offers',
    ['camera'],
    'Formation fouls never change how a play ended. Fouls during a play, and the choices open to a passer, are listed beside the call.',
  ),
  'G-front': rule(
    "The defender's front",
    ['camera'],
    "By house rule, a touch is a tackle only within 45° of the way the defender faces: always, or until the carrier's front is 5 yards past the line.",
  ),
  'G-brush': rule(
    'An uncertain tackle',
    ['camera'],
    'By house rule, a touch that is too close to call is no tackle. The play goes on, and its call is marked for review.',
  ),
  'G-formation': rule(
    'Formation checks',
    ['camera'],
    'By house rule they are off, advice that costs nothing, or enforced: the other team then has its choice of the play or the penalty.',
  ),
  'G-stoppage': rule(
    'Stoppages in a run',
    ['camera', 'tap'],
    'House rules say how often a run may be stopped and go on, and who may pivot meanwhile. One stoppage more ends the play where it is.',
  ),
  'G-sticks': rule(
    'Passing sticks',
    ['camera', 'tap'],
    'By house rule, a target goes 1 1/2 inches from the receiver for a throw under 6 inches, 3 inches for one up to 12, and 6 beyond. The first base to reach it catches or intercepts. It is incomplete if they tie, or the receiver goes out of bounds, or 5 yards past it or away from it.',
  ),
  'G-still': rule(
    'Stationary players',
    ['camera'],
    'A house rule may limit them. The call says so when more than that stood free and never moved.',
  ),
};
