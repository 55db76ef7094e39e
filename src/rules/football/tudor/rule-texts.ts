import type { RuleText } from '../../core';
import { rule, SHARED_RULES } from '../shared/rule-texts';

export const TUDOR_RULES: Readonly<Record<string, RuleText>> = {
  ...SHARED_RULES,
  'T-event': rule(
    'The tournament',
    ['off-board'],
    'Registered coaches play a double round robin, then playoffs and a final. The winner reports the score. Coaches take no outside advice, and the rules committee has the last word.',
  ),
  'T-kit': rule(
    'Equipment',
    ['off-board'],
    'Teams use the figures, bases and balls that were issued, unaltered but for work on the prongs. Linemen must be recognisable. Equipment is inspected before each phase.',
  ),
  'T-toss': rule(
    'Coin toss',
    ['coin'],
    "The winner picks offense or defense first. Either coach may then challenge the other's equipment.",
  ),
  'T-clock': rule(
    'Possession clock',
    ['clock'],
    'A possession lasts 20 running minutes. Only an official stops the clock, and plays that are not run in time are lost.',
  ),
  'T-set': rule(
    'Setting up',
    ['clock', 'tap'],
    'The offense has 60 seconds from placing its center, and is then frozen. The defense has 10 seconds more.',
  ),
  'T-angle': rule(
    'Angles and adjustments',
    ['camera'],
    'Once both are set, the offense may turn two players who are not linemen, and the defense as many. An angle turns a player in place; an adjustment keeps its distance from the ball. Engaged players get neither.',
  ),
  'T-call': rule(
    'Calling the play',
    ['tap'],
    'The offense calls run, naming the carrier, or pass. The defense works the switch on a run, the offense on a pass.',
  ),
  'T-onside': rule('Offside', ['camera'], 'No base may start across the line of scrimmage. There is no neutral zone.'),
  'T-line': rule('The offensive line', ['camera'], 'Linemen start within a yard of the line, facing straight ahead.'),
  'T-gap': rule(
    'Gaps in the line',
    ['camera'],
    'Neighboring linemen stand apart, by no more than a base width. By house rule the gap is half a base.',
  ),
  'T-split': rule(
    'Receivers',
    ['camera'],
    'A receiver starts within 5 yards of the line and a base width outside the tackle. One off the line is also a base width outside the tight end.',
  ),
  'T-qb': rule(
    'The quarterback',
    ['camera'],
    'The quarterback lines up behind the center, at most 15 yards deep, with nobody in between.',
  ),
  'T-backs': rule(
    'Running backs',
    ['camera'],
    'There are at most two backs, 10 to 15 yards deep and between the tackles.',
  ),
  'T-stack': rule(
    'Stacking',
    ['camera'],
    'A defender or receiver directly behind a teammate leaves 5 yards of room. A back may not share a lane with the quarterback or the other back.',
  ),
  'T-tackle': rule(
    'Tackle',
    ['camera'],
    "The carrier is down on touching any opponent, standing or fallen. The ball goes to the carrier's front at that moment.",
  ),
  'T-out': rule(
    'Out of bounds',
    ['camera'],
    "The holder is out on reaching a sideline's inner edge. The ball goes to the point that touched it.",
  ),
  'T-fallen': rule(
    'Fallen players',
    ['camera'],
    'A holder who tips over is down at its front. A fallen receiver may still catch, and is down there. A free defender may be stood up at a stoppage.',
  ),
  'T-progress': rule(
    'Forward progress',
    ['tap'],
    'Going backward ends nothing by itself. A coach may stop the board then, and the ball goes where the carrier stands.',
  ),
  'T-touchdown': rule(
    'Touchdown',
    ['camera'],
    "Six points, when any part of the holder reaches the goal line's near edge.",
  ),
  'T-safety': rule(
    'Safety',
    ['camera'],
    'A holder who is down on or behind its own goal line, or reaches its own end line, gives up two points and the possession.',
  ),
  'T-sack': rule('Sack', ['camera'], 'On a pass, a quarterback who touches an opponent is down at its front.'),
  'T-cross': rule(
    'Past the line',
    ['camera'],
    'On a pass, the play is over with no gain once any part of the quarterback reaches the line of scrimmage.',
  ),
  'T-drop': rule(
    'Too deep a drop',
    ['camera'],
    "The pass is incomplete once the quarterback's whole base is more than 20 yards behind the line.",
  ),
  'T-eligible': rule(
    'Open receivers',
    ['camera'],
    'When the board stops, a receiver is open unless it is out of bounds, touching a defender or behind the quarterback.',
  ),
  'T-stop': rule(
    'Stopping to pass',
    ['camera', 'tap'],
    'With someone open, the quarterback may pass. With no one open it is incomplete, unless a mobile quarterback runs, untouched by hand, after the defense adjusts.',
  ),
  'T-shovel': rule(
    'Shovel pass',
    ['camera', 'tap'],
    'A named, open receiver within 5 yards, with no defender in between, has the ball without a throw. If no target is named, any catch is down on the spot.',
  ),
  'T-throw': rule(
    'The throw',
    ['camera', 'tap'],
    "One throw, from the mark at the quarterback's front or up to a yard straight behind it. With someone open, the ball may be thrown away.",
  ),
  'T-catch': rule(
    'What the ball hits first',
    ['tap'],
    'The named receiver: complete and live. Another open receiver: complete and down. Any defender: intercepted. Anything else: incomplete.',
  ),
  'T-after': rule(
    'After the catch',
    ['camera'],
    'The carrier may be angled. Free defenders may be angled and adjusted without gaining ground, and the defense switches on.',
  ),
  'T-series': rule(
    'A possession',
    ['tap'],
    "Each team has four plays from the opponent's 25, toward either end, with no first downs. Net yards are kept, also after an interception.",
  ),
  'T-try': rule(
    'The try',
    ['camera'],
    'A touchdown earns one more play from the 2, for two points. The defense cannot score on it.',
  ),
  'T-winner': rule(
    'Who wins',
    ['tap'],
    'More points wins. If nobody scored, more yards wins, provided that they are a gain. A playoff game goes to overtime until the points differ.',
  ),
  'T-kick': rule(
    'Field goal',
    ['camera'],
    'Three points, on the fourth play only. Exactly seven are on the line, the kicker is 6 to 8 yards behind the center, and at most one back is beside it.',
  ),
  'T-rush': rule(
    'Rushing the kick',
    ['clock', 'camera', 'tap'],
    'The board runs for 2 seconds. If a defender touches the kicker, the ball moves half way to the goal and the play is run again. A miss or block ends the possession. A fake is a pass play.',
  ),
};
