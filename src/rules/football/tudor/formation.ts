import { gapOf, gapSigma, laneOverlap, ROUNDING, TOUCH_MM, type Field, type Piece } from '../shared/field';
import {
  checkBehindCenter,
  checkSquare,
  checkStacking,
  depthOf,
  FULL_SIDE,
  intoPath,
  pairsOf,
  type Formation,
} from '../shared/formation-checks';

const offTheLine = (field: Field, piece: Piece): number => depthOf(field, piece) - field.yd - field.slack;
const isOnTheLine = (field: Field, piece: Piece): boolean => offTheLine(field, piece) <= ROUNDING / 10;
const linemenOf = ({ withRole }: Formation): Piece[] => withRole('center', 'guard', 'tackle');

/** The tackles from left to right, either of which may be missing. */
function tacklesOf({ withRole }: Formation): [Piece | undefined, Piece | undefined] {
  const tackles = withRole('tackle');
  if (tackles.length > 1) return [tackles[0], tackles.at(-1)];
  const [inside] = withRole('center', 'guard');
  if (!inside || tackles.length === 0) return [undefined, undefined];
  return tackles[0].y < inside.y ? [tackles[0], undefined] : [undefined, tackles[0]];
}

function checkOnside({ field, offense, defense, check }: Formation): void {
  for (const piece of [...offense, ...defense]) {
    const across = piece.side === 'offense' ? piece.front - field.line : field.line - piece.rear;
    check({ kind: 'offside', rule: 'T-onside', pieces: [piece], over: across - field.slack, remedy: 'back' });
  }
}

function checkLine(formation: Formation): void {
  const { field, check, nameOf, withRole } = formation;
  const linemen = linemenOf(formation);
  const [center] = withRole('center');
  const { widthMm } = field.base;
  const [least, most] =
    field.options.lineGap === 'half-base'
      ? [widthMm / 2 - field.slack, widthMm / 2 + field.slack]
      : [TOUCH_MM + ROUNDING / 5, widthMm + field.slack];
  linemen.forEach((piece, index) => {
    const over = offTheLine(field, piece);
    check({ kind: 'lineman-off-line', rule: 'T-line', pieces: [piece], over, remedy: 'forward' });
    checkSquare(formation, 'T-line', piece);
    if (index === 0) return;
    const neighbor = linemen[index - 1];
    const [outer, inner] = center && piece.y <= center.y ? [neighbor, piece] : [piece, neighbor];
    const gap = gapOf(outer, inner);
    const pair = { kind: 'line-gap', rule: 'T-gap', pieces: [outer, inner], sigma: gapSigma(outer, inner) };
    const move = (way: string) => (name: string, mm: number) => `Move the ${name} ${mm} mm ${way} the ${nameOf(inner)}`;
    check({ ...pair, over: least - gap, remedy: move('away from') });
    // A wide gap in a short line is a missing player.
    if (linemen.length >= 5) check({ ...pair, over: gap - most, remedy: move('toward') });
  });
}

function checkReceivers(formation: Formation): void {
  const { field, check, withRole } = formation;
  const { yd, slack, base } = field;
  const receivers = withRole('receiver');
  const linemen = linemenOf(formation);
  const middle = (withRole('center')[0] ?? linemen[linemen.length >> 1])?.y ?? 0;
  tacklesOf(formation).forEach((tackle, isRight) => {
    if (!tackle) return;
    const outside = (piece: Piece, of: Piece): number => (isRight ? piece.left - of.right : of.left - piece.right);
    const flank = receivers.filter(({ y }) => (isRight ? y >= middle : y < middle));
    const tightEnds = flank.filter((piece) => isOnTheLine(field, piece) && outside(piece, tackle) < 2 * base.widthMm);
    for (const piece of flank) {
      const inner = [tackle, ...(isOnTheLine(field, piece) ? [] : tightEnds)];
      const [nearest] = inner.sort((a, b) => outside(piece, a) - outside(piece, b));
      const over = base.widthMm - slack - outside(piece, nearest);
      const sigma = gapSigma(piece, nearest);
      check({ kind: 'receiver-split', rule: 'T-split', pieces: [piece, nearest], over, sigma, remedy: 'out' });
    }
  });
  // With no line to go by, a back cannot be told from a receiver.
  for (const piece of receivers.filter(({ player }) => player.role || linemen.length > 0)) {
    const over = depthOf(field, piece) - 5 * yd - slack;
    check({ kind: 'receiver-depth', rule: 'T-split', pieces: [piece], over, remedy: 'forward' });
  }
  for (const pair of pairsOf(receivers, [...linemen, ...receivers])) checkStacking(formation, 'T-stack', pair, 5 * yd);
}

function checkQuarterback(formation: Formation): void {
  const { field, offense, check, withRole } = formation;
  const [quarterback] = withRole('quarterback');
  const [center] = withRole('center');
  if (!quarterback) return;
  const over = depthOf(field, quarterback) - 15 * field.yd - field.slack;
  check({ kind: 'quarterback-depth', rule: 'T-qb', pieces: [quarterback], over, remedy: 'forward' });
  if (!center) return;
  checkBehindCenter(formation, 'T-qb', quarterback, center);
  for (const mate of offense.filter((piece) => piece !== quarterback && piece !== center)) {
    check({
      kind: 'quarterback-path',
      rule: 'T-qb',
      pieces: [mate, quarterback],
      over: Math.min(intoPath(field, mate, center), intoPath(field, quarterback, mate)),
      remedy: (name) => `Move the ${name} from between the center and the quarterback`,
    });
  }
}

function checkBacks(formation: Formation): void {
  const { field, check, foul, withRole, nameOf } = formation;
  const { yd, slack } = field;
  const backs = withRole('running-back');
  const [leftTackle, rightTackle] = tacklesOf(formation);
  if (backs.length > 2) foul('too-many-backs', 'T-backs', backs, 'Only two running backs: split the others out wide');
  backs.forEach((back, index) => {
    const depth = { kind: 'back-depth', rule: 'T-backs', pieces: [back] };
    check({ ...depth, over: 10 * yd - slack - depthOf(field, back), remedy: 'back' });
    check({ ...depth, over: depthOf(field, back) - 15 * yd - slack, remedy: 'forward' });
    const beyond = Math.max((leftTackle?.left ?? -Infinity) - back.left, back.right - (rightTackle?.right ?? Infinity));
    check({ kind: 'back-outside-tackles', rule: 'T-backs', pieces: [back], over: beyond - slack, remedy: 'in' });
    for (const mate of [...withRole('quarterback'), ...backs.slice(0, index)]) {
      check({
        kind: 'stacking',
        rule: 'T-stack',
        pieces: [back, mate],
        over: laneOverlap(back, mate) - TOUCH_MM,
        sigma: gapSigma(back, mate),
        remedy: (name, mm) => `Move the ${name} aside ${mm} mm, out of the ${nameOf(mate)}'s lane`,
      });
    }
  });
}

function checkKick(formation: Formation): void {
  const { field, offense, check, foul, withRole } = formation;
  const kicker = formation.holder ?? withRole('quarterback')[0];
  const [center] = withRole('center');
  const onLine = offense.filter((piece) => isOnTheLine(field, piece));
  const missing = Math.max(0, FULL_SIDE - offense.length);
  if (onLine.length > 7 || onLine.length + missing < 7) {
    const sure = offense.every((piece) => Math.abs(offTheLine(field, piece)) >= 2 * piece.sigma);
    const remedy = (): string => `Put exactly seven on the line: there are ${onLine.length}`;
    check({
      kind: 'line-count',
      rule: 'T-kick',
      pieces: [...onLine, ...offense].slice(0, onLine.length || 1),
      over: sure ? 1 : 0,
      sigma: sure ? 0 : 1,
      remedy,
    });
  }
  if (kicker && center) {
    const off = center.rear - kicker.front - 7 * field.yd;
    const over = Math.abs(off) - field.yd;
    check({ kind: 'kicker-depth', rule: 'T-kick', pieces: [kicker], over, remedy: off > 0 ? 'forward' : 'back' });
  }
  const [leftTackle, rightTackle] = tacklesOf(formation);
  if (!leftTackle || !rightTackle) return;
  const exempt = [kicker, ...onLine, ...linemenOf(formation)];
  const backs = offense.filter(
    (each) => !exempt.includes(each) && each.y >= leftTackle.left && each.y <= rightTackle.right,
  );
  if (backs.length > 1)
    foul('too-many-backs', 'T-kick', backs, 'Only one back may stand between the tackles with the kicker');
}

export function checkTudorFormation(formation: Formation): void {
  const { field, defense } = formation;
  checkOnside(formation);
  checkLine(formation);
  for (const pair of pairsOf(defense)) checkStacking(formation, 'T-stack', pair, 5 * field.yd);
  if (field.play.call === 'field-goal') return checkKick(formation);
  checkReceivers(formation);
  checkQuarterback(formation);
  checkBacks(formation);
}
