import type { Foul, Role } from '../../core';
import { gapSigma, laneOverlap, roomInBounds, ROUNDING, type Field, type Piece } from './field';
import { leftToRight, setBack, type Roles } from './roles';

export const FULL_SIDE = 11;

/** A limit that a formation must keep. */
export type Check = {
  readonly kind: string;
  readonly rule: string;
  /** The offender first. */
  readonly pieces: readonly Piece[];
  /** How far the limit is broken: a foul above zero. */
  readonly over: number;
  /** Of `over`. Without it, the offender's own error counts. */
  readonly sigma?: number;
  /** A way to move the offender by `over`, such as "back", or else the whole remedy. */
  readonly remedy: string | ((name: string, amount: number) => string);
};

/** A formation, as a rulebook checks it. Each side is listed from the offense's left to its right. */
export type Formation = {
  readonly field: Field;
  readonly offense: readonly Piece[];
  readonly defense: readonly Piece[];
  readonly holder?: Piece;
  withRole(...roles: Role[]): Piece[];
  nameOf(piece: Piece): string;
  check(check: Check): void;
  /** A foul that is counted, not measured. */
  foul(kind: string, rule: string, pieces: readonly Piece[], remedy: string): void;
};

export function formationOf(field: Field, pieces: readonly Piece[], roles: Roles, names: ReadonlyMap<string, string>) {
  const fouls: Foul[] = [];
  const notices: Foul[] = [];
  const ordered = leftToRight(pieces);
  const nameOf = ({ id }: Piece): string => names.get(id) ?? 'player';
  const foulOf = (kind: string, rule: string, involved: readonly Piece[], remedy: string): Foul => ({
    kind,
    bases: involved.map(({ id }) => id),
    side: involved[0]?.side ?? 'offense',
    rule,
    remedy,
  });
  const formation: Formation = {
    field,
    offense: ordered.filter(({ side }) => side === 'offense'),
    defense: ordered.filter(({ side }) => side === 'defense'),
    holder: ordered.find(({ id }) => id === field.play.holder?.id),
    withRole: (...wanted) => ordered.filter(({ id }) => wanted.includes(roles.get(id) as Role)),
    nameOf,
    check({ kind, rule, pieces: involved, over, sigma = involved[0].sigma, remedy }) {
      if (over <= ROUNDING / 10 - 2 * sigma) return;
      // A little more than is needed, since fingers must clear the limit and not merely meet it.
      const amount = Math.ceil(Math.max(0, over) + 0.5);
      const name = nameOf(involved[0]);
      const words = typeof remedy === 'string' ? `Move the ${name} ${remedy} ${amount} mm` : remedy(name, amount);
      const move = typeof remedy === 'string' && { move: { way: remedy, mm: amount } };
      (over > 2 * sigma ? fouls : notices).push({ ...foulOf(kind, rule, involved, words), ...move });
    },
    foul: (...foul) => fouls.push(foulOf(...foul)),
  };
  return { formation, fouls, notices };
}

export const depthOf = ({ line }: Field, { front }: Piece): number => line - front;

/** Every ordered pair of different players. */
export const pairsOf = (behind: readonly Piece[], ahead = behind): [Piece, Piece][] =>
  behind.flatMap((a) => ahead.filter((b) => b !== a).map((b): [Piece, Piece] => [a, b]));

/** Above zero when the first is in the path behind its teammate. */
export const intoPath = (field: Field, behind: Piece, mate: Piece): number =>
  Math.min(laneOverlap(behind, mate) - field.slack, setBack(field, behind, mate));

export function checkStacking({ field, check, nameOf }: Formation, rule: string, pair: [Piece, Piece], least: number) {
  const [behind, mate] = pair;
  const room = behind.side === 'offense' ? mate.rear - behind.front : behind.rear - mate.front;
  const short = least - field.slack - room;
  const aside = laneOverlap(behind, mate) - field.slack;
  check({
    kind: 'stacking',
    rule,
    pieces: pair,
    over: Math.min(short, intoPath(field, behind, mate)),
    sigma: gapSigma(behind, mate),
    remedy: (name) =>
      `Move the ${name} ${short < aside ? 'back' : 'aside'} ${Math.ceil(Math.max(0, Math.min(short, aside)) + 0.5)} mm, from behind the ${nameOf(mate)}`,
  });
}

export function checkSquare({ field, check }: Formation, rule: string, lineman: Piece): void {
  check({
    kind: 'lineman-slanted',
    rule,
    pieces: [lineman],
    over: Math.abs(lineman.heading) - field.slackDegrees,
    sigma: lineman.sigmaDegrees,
    remedy: (name) => `Turn the ${name} ${Math.round(Math.abs(lineman.heading))}° to face straight ahead`,
  });
}

/** Above zero when the first is not lined up behind its teammate. */
export const outOfLine = (field: Field, behind: Piece, mate: Piece): number =>
  Math.max(-laneOverlap(behind, mate), -setBack(field, behind, mate)) + ROUNDING / 5;

export function checkBehindCenter({ field, check }: Formation, rule: string, quarterback: Piece, center: Piece): void {
  check({
    kind: 'quarterback-alignment',
    rule,
    pieces: [quarterback, center],
    over: outOfLine(field, quarterback, center),
    sigma: gapSigma(quarterback, center),
    remedy: (name) => `Line the ${name} up behind the center`,
  });
}

/** What both books ask of every formation. */
export function checkSet({ field, offense, defense, check, foul, nameOf }: Formation): void {
  for (const side of [offense, defense]) {
    const extra = side.length - FULL_SIDE;
    if (extra > 0) foul('too-many-players', 'G-set', side, `The ${side[0].side} has ${side.length}: take ${extra} off`);
    for (const piece of side) {
      if (piece.player.fallen) foul('not-upright', 'G-set', [piece], `Stand the ${nameOf(piece)} up`);
      const over = ROUNDING / 5 - roomInBounds(field, piece);
      check({ kind: 'off-field', rule: 'G-set', pieces: [piece], over, remedy: 'in from the boundary' });
    }
  }
}
