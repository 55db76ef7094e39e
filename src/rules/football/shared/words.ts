import { BRUSH, capitalized, counted, doubtName, type Foul, type Judgement, type Play, type Ruling } from '../../core';
import { directionOf } from './field';

export type CallWords = {
  /** A word or two for a banner, such as "Tackle". */
  readonly headline: string;
  /** Such as "Tackled at the 34, gain of 6.2". It says so when the call is too close. */
  readonly text: string;
  /** Why it is too close to call. */
  readonly doubt?: string;
  /** The id of the rule that was applied. */
  readonly rule: string;
};

/** Headline, opening words, and the rule in the Tudor book and in TOEPRO. */
const CALLS: Readonly<Record<string, readonly [string, string, string, string]>> = {
  tackle: ['Tackle', 'Tackled', 'T-tackle', 'P-tackle'],
  sack: ['Sack', 'Sacked', 'T-sack', 'P-sack'],
  'out-of-bounds': ['Out of bounds', 'Out of bounds', 'T-out', 'P-out'],
  fallen: ['Down', 'Fell', 'T-fallen', 'P-tackle'],
  'forward-progress': ['Down', 'Stopped', 'T-progress', 'P-downs'],
  'turn-around': ['Down', 'Turned around, down', 'T-progress', 'P-turn'],
  fumble: ['Fumble', 'Fumble', 'T-tackle', 'P-fumble'],
  'broken-tackle': ['Broken tackle', 'Knocked the tackler over', 'T-tackle', 'P-knock'],
  live: ['Still live', 'Still running', 'T-progress', 'P-downs'],
  touchdown: ['Touchdown', 'Touchdown', 'T-touchdown', 'P-touchdown'],
  safety: ['Safety', 'Safety: down in the end zone', 'T-safety', 'P-safety'],
  'past-scrimmage': ['Past the line', 'The quarterback reached the line of scrimmage: no gain', 'T-cross', 'P-cross'],
  'deep-drop': ['Incomplete', 'The quarterback dropped more than 20 yards: incomplete', 'T-drop', 'P-pass'],
  'may-pass': ['May pass', 'The quarterback may pass', 'T-stop', 'P-pass'],
  'no-open-receiver': ['No one open', 'No receiver is open', 'T-stop', 'P-pass'],
  'must-run': ['Must run', 'The quarterback reached the line and must run', 'T-cross', 'P-cross'],
  'roughing-the-kicker': ['Roughing', 'Roughing the kicker', 'T-rush', 'P-punt'],
  'kick-away': ['Kick away', 'The rush is over: kick away', 'T-rush', 'P-punt'],
  recovered: ['Recovered', 'Recovered', 'T-kick', 'P-recover'],
  caught: ['Complete', 'Caught', 'G-sticks', 'G-sticks'],
  intercepted: ['Intercepted', 'Intercepted', 'G-sticks', 'G-sticks'],
  incomplete: ['Incomplete', 'Incomplete', 'G-sticks', 'G-sticks'],
};

const NOT_REACHED = ['Still live', 'Nobody has reached the target', 'G-sticks', 'G-sticks'] as const;
const OUT_OF_VIEW = ['Out of view', 'Last seen', 'G-seen', 'G-seen'] as const;

/** Why no call that rests on contact is certain from such a camera. */
export const TOO_LOW = 'The camera is too low to judge contact';

const WITH_GAIN = ['tackle', 'sack', 'out-of-bounds', 'fallen', 'forward-progress', 'turn-around'];
const WITH_SPOT = [...WITH_GAIN, 'fumble', 'broken-tackle', 'live', 'recovered', 'caught', 'intercepted'];

/** To a tenth of a yard, with no trailing zero. */
export const tenths = (yards: number): number => Math.round(yards * 10) / 10 + 0;

/** Such as "at the 34": the yard line as it is painted. */
export function spotWords(yard: number): string {
  const painted = Math.min(yard, 100 - yard);
  if (painted < 0) return 'in the end zone';
  return painted < 0.5 ? 'at the goal line' : `at the ${Math.round(painted)}`;
}

export function gainWords(yards: number): string {
  const size = tenths(Math.abs(yards));
  return size === 0 ? 'no gain' : `${yards > 0 ? 'gain' : 'loss'} of ${size}`;
}

export const INCH_MM = 25.4;

/** As a tape measure reads, such as "1 1/2 inches": in sixteenths under half an inch, and in eighths beyond. */
export function inchesText(mm: number): string {
  const inches = mm / INCH_MM;
  const sixteenths = Math.max(1, inches < 0.5 ? Math.round(16 * inches) : 2 * Math.round(8 * inches));
  const whole = Math.floor(sixteenths / 16);
  const rest = sixteenths % 16;
  const divisor = [8, 4, 2, 1].find((each) => rest % each === 0)!;
  const figure = [whole, rest && `${rest / divisor}/${16 / divisor}`].filter(Boolean).join(' ');
  return `${figure} ${sixteenths > 16 ? 'inches' : 'inch'}`;
}

/** Such as "Line gap". */
export const foulName = (kind: string): string => capitalized(kind.replaceAll('-', ' '));
export const foulWords = ({ kind, remedy }: Foul): string => (remedy ? `${foulName(kind)}: ${remedy}` : foulName(kind));

/** A ruling in a coach's words. A play record will do as the argument. */
export function callWords(record: {
  readonly play: Pick<Play, 'rulebook' | 'scrimmageYard' | 'attack' | 'returning'> &
    Partial<Pick<Play, 'call' | 'target'>>;
  readonly ruling: Pick<Ruling, 'kind' | 'spotYard'> & Partial<Ruling>;
  readonly receivers?: Judgement['receivers'];
}): CallWords {
  const { play, ruling, receivers = {} } = record;
  const { kind, spotYard } = ruling;
  const isOutOfView = kind === 'live' && ruling.outOfView;
  const usual = Object.hasOwn(CALLS, kind) ? CALLS[kind] : [foulName(kind), foulName(kind), 'G-output', 'G-output'];
  const [headline, opening, ...rules] = isOutOfView
    ? OUT_OF_VIEW
    : kind === 'live' && play.target
      ? NOT_REACHED
      : usual;
  const open = Object.values(receivers).filter((status) => status === 'open').length;
  let text = opening;
  if (WITH_SPOT.includes(kind)) text += ` ${spotWords(spotYard)}`;
  if (WITH_GAIN.includes(kind) && !play.returning) {
    text += `, ${gainWords(directionOf(play.attack) * (spotYard - play.scrimmageYard))}`;
  }
  if (kind === 'may-pass' && open > 0) text += `: ${counted(open, 'receiver')} open`;
  const cited = rules[play.rulebook === 'toepro' ? 1 : 0];
  const rule = cited === 'P-punt' && play.call === 'field-goal' ? 'P-fieldgoal' : cited;
  if (ruling.certain !== false) return { headline, text, rule };
  const doubt = ruling.doubt ?? 'An official should look.';
  if (isOutOfView) return { headline, text: `No call. ${text}`, doubt, rule };
  if (doubt.startsWith(BRUSH)) return { headline, text: `${doubtName(doubt)}. ${text}`, doubt, rule };
  return { headline, text: `${doubtName(doubt)}. Most likely: ${text[0].toLowerCase()}${text.slice(1)}`, doubt, rule };
}

export const formationNote = (kinds: readonly string[]): string =>
  `At the snap: ${[...new Set(kinds.map((kind) => foulName(kind).toLowerCase()))].join(', ')}`;

/** A note that follows a call is advice for the coaches, and no part of its story. */
export const withoutFormationNote = (call: string): string => call.replace(/\. At the snap: [^.]*/, '');
