import type { RuleText } from '../../core';
import { rule, SHARED_RULES } from '../shared/rule-texts';

export const TOEPRO_RULES: Readonly<Record<string, RuleText>> = {
  ...SHARED_RULES,
  'P-kit': rule(
    'Equipment',
    ['off-board'],
    'The field runs slowly enough for a circling player to stay up. A team has at most 48 whole figures, numbered by position. What the book leaves open follows professional football.',
  ),
  'P-referee': rule(
    'The referee',
    ['tap'],
    'The referee calls throws and kicks, and puts right any outside interference. Unsportsmanlike conduct costs 15 yards, and against the defense is a first down.',
  ),
  'P-period': rule(
    'Quarters',
    ['clock'],
    "Four quarters of 8 to 15 plays or minutes, with three time-outs a half. Tries and accepted penalties are not plays, nor is a play that ends out of bounds in a half's last two. The clock stops for out of bounds, an incompletion, a fair catch, a score, a time-out or a penalty.",
  ),
  'P-toss': rule(
    'Coin toss',
    ['coin'],
    'The winner receives, kicks, picks an end or defers. The other team chooses for the second half, unless the winner deferred.',
  ),
  'P-timers': rule(
    'Counts',
    ['clock'],
    'The offense has 40 seconds to snap, and the defense 10 to set. Reacting takes 5, a pass 10 more, a kick 5. Delay of game costs 5 yards.',
  ),
  'P-downs': rule(
    'Downs',
    ['camera', 'tap'],
    'The offense has four downs to gain 10 yards. A coach may also declare the ball dead.',
  ),
  'P-hash': rule(
    'Where the ball is snapped',
    ['camera'],
    'The ball is snapped where it died, brought in to the nearer hash mark. An incompletion leaves it; a try, kickoff or touchback puts it in the middle.',
  ),
  'P-snap': rule(
    'Before the snap',
    ['tap', 'camera'],
    'The offense sets, the defense sets, the offense makes up to two audibles and calls the play. Any other order is illegal procedure, 5 yards.',
  ),
  'P-offside': rule(
    'Offside',
    ['camera'],
    'Nobody starts across the line, and only the center in the yard behind it. A side pays 5 yards for its formation, once a snap.',
  ),
  'P-center': rule(
    'The center',
    ['camera'],
    'The center stands over the ball, within a yard of the line, facing straight ahead.',
  ),
  'P-line': rule(
    'Seven on the line',
    ['camera'],
    "At least seven have their fronts ahead of the center's rear, and the outermost on each side is eligible.",
  ),
  'P-qb': rule(
    'The quarterback',
    ['camera'],
    'The quarterback lines up behind the center, wholly within 10 yards of the line.',
  ),
  'P-depth': rule('The backfield', ['camera'], 'The rest of the offense is wholly within 15 yards of the line.'),
  'P-spacing': rule(
    'Spacing',
    ['camera'],
    'Team-mates stand a base width apart. The quarterback, runner, kicker, punter and holder are exempt.',
  ),
  'P-stack': rule(
    'Stacking',
    ['camera'],
    'A player directly behind a teammate leaves a base length of room, with the same exemptions as for spacing.',
  ),
  'P-runner': rule(
    'The runner',
    ['camera'],
    'The named runner lines up behind the quarterback. A quarterback who keeps the ball may not start toward the line. The defense works the switch.',
  ),
  'P-spot': rule(
    'The spot',
    ['camera'],
    "A run is spotted at the furthest line that the runner gained. A pass play or a fumble is spotted at the holder's front.",
  ),
  'P-tackle': rule('Tackle', ['camera'], 'The runner is down on touching an opponent, or on tipping over.'),
  'P-backhit': rule(
    'A hit from behind',
    ['camera'],
    "It is a fumble when a moving defender's front meets the holder's back, each within 45°.",
  ),
  'P-knock': rule(
    'Knocked over',
    ['camera', 'coin'],
    'A holder who is knocked over by a defender who stays up has fumbled. If the defender goes over instead, a coin decides: heads plays on, tails is a tackle.',
  ),
  'P-turn': rule('Turning around', ['camera'], 'A runner who was going forward is down on turning 120° away.'),
  'P-out': rule(
    'Out of bounds',
    ['camera'],
    "The holder is out on reaching a sideline's inner edge, and the ball is spotted as for a tackle.",
  ),
  'P-touchdown': rule(
    'Touchdown',
    ['camera'],
    "Six points, when the holder reaches the goal line's near edge, or a player who has reached it catches or recovers the ball.",
  ),
  'P-safety': rule(
    'Safety',
    ['camera'],
    'Two points to the defense, when the ball dies or the offense fouls in its own end zone. The team scored on then punts from its 20.',
  ),
  'P-sack': rule(
    'Sack',
    ['camera'],
    'On a pass play, a quarterback who is touched short of the line is down at its front.',
  ),
  'P-cross': rule(
    'Past the line',
    ['camera', 'tap'],
    'A passer who is touched on or past the line has fumbled. One who has reached it must run: a forward pass costs 5 yards and the down.',
  ),
  'P-eligible': rule(
    'Free receivers',
    ['camera'],
    'A receiver is free unless it touches a defender or has been out of bounds at any time in the play.',
  ),
  'P-pass': rule(
    'Stopping to pass',
    ['camera', 'tap'],
    "The offense stops the board and free defenders react. Then it passes, pitches, hands off, runs or scrambles. The passer stands level, on the quarterback's footprint.",
  ),
  'P-catch': rule(
    'What the ball hits first',
    ['tap'],
    'A free receiver: complete, with pass actions if it was named or is in the offensive zone. A free defender: intercepted. A free lineman: 5 yards and the down. Anything else: incomplete, or a fumble if thrown backward.',
  ),
  'P-pitch': rule(
    'Pitch',
    ['camera', 'tap'],
    'A free receiver who is level with the quarterback or behind, and within 10 yards, takes the ball without a throw. Only the defense reacts.',
  ),
  'P-handoff': rule(
    'Handoff',
    ['camera', 'tap'],
    'A free receiver whom the quarterback has just touched in the backfield takes the ball. Both get pass actions, and the defense reacts.',
  ),
  'P-downfield': rule(
    'Ineligible downfield',
    ['camera', 'tap'],
    'At a forward throw, no lineman may be over 10 yards downfield, or ahead of a target who is past the line. It costs 5 yards.',
  ),
  'P-fumble': rule(
    'Fumble',
    ['coin', 'camera'],
    "Heads is the offense's ball and tails the defense's, by its nearest player. A free opponent may advance it, and so may a teammate who is behind the spot. Otherwise it is dead there.",
  ),
  'P-kickoff': rule(
    'Kickoff',
    ['camera'],
    'From the middle of the 35, with five on each side of the kicker and two of them outside the numbers. The receivers stand 10 yards off, eight or nine of them within 25.',
  ),
  'P-recover': rule(
    'Recovering a kick',
    ['tap', 'camera', 'clock'],
    "A kick that hits a player is caught. Otherwise the board runs for 1 second, then 3 at a time, until a base reaches the ball. A tie goes to the receivers. The kickers' recovery of a kickoff is theirs, and dead.",
  ),
  'P-badkick': rule(
    'Illegal kickoff',
    ['tap'],
    'After a kickoff under 10 yards or out at the side, the receivers start 25 yards from the kick, or where the ball died if that is better.',
  ),
  'P-punt': rule(
    'Punt',
    ['camera', 'clock', 'tap'],
    "The punter is at most 15 yards deep, with no defender over the center. The rush lasts 1 second, and a block is a fumble. A punt that is downed or bounces out is the receivers' there; one out on the fly goes 20 yards.",
  ),
  'P-fieldgoal': rule(
    'Field goal and try',
    ['camera', 'tap'],
    'Three points, from within 50 yards, with the kicker at most 8 deep and a holder beside it. The rush lasts 1 second, and a block is a fumble. A miss goes over at the kick or the 20. A try is a kick from the 15 for one point, or a play from the 2 for two.',
  ),
  'P-fair': rule(
    'Fair catch',
    ['tap'],
    'The ball is dead where it rests, and one down follows even with no time left. That down may be a free kick at goal. An invalid fair catch costs 5 yards.',
  ),
  'P-flags': rule(
    'Fouls during a play',
    ['tap'],
    'Offensive holding, an illegal block and assisting the runner cost 10 yards, a crackback 15, and defensive holding 5 and a first down. Any may be declined. None goes more than half way to a goal.',
  ),
  'P-overtime': rule(
    'Overtime',
    ['clock'],
    'One period of 8 or 10, with two time-outs each. It ends once both teams have had the ball and one leads. A tie stands, except in a playoff.',
  ),
  'P-beginner': rule(
    'Allowances for beginners',
    ['tap'],
    'Coaches may agree on no counts, a tilted passer, a deeper offensive zone, the best of three throws, bounced catches, and three tries at a field goal.',
  ),
};
