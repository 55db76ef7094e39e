import { directionOf, gapOf, gapSigma, laneOverlap, type Piece } from '../shared/field';
import {
  checkBehindCenter,
  checkSquare,
  checkStacking,
  depthOf,
  FULL_SIDE,
  outOfLine,
  pairsOf,
  type Formation,
} from '../shared/formation-checks';
import { setBack } from '../shared/roles';

const KEEPER_DEGREES = 80;

function checkNeutralZone({ field, offense, defense, check, withRole }: Formation): void {
  const { line, yd, slack } = field;
  const [center] = withRole('center');
  const offside = (piece: Piece, over: number): void =>
    check({ kind: 'offside', rule: 'P-offside', pieces: [piece], over: over - slack, remedy: 'back' });
  for (const piece of defense) offside(piece, line - piece.rear);
  for (const piece of offense) offside(piece, (piece === center ? 0 : yd) - depthOf(field, piece));
}

function checkCenter(formation: Formation, center: Piece): void {
  const { field, check } = formation;
  const offSpot = { kind: 'center-off-spot', rule: 'P-center', pieces: [center] };
  check({ ...offSpot, over: depthOf(field, center) - field.yd - field.slack, remedy: 'forward' });
  checkSquare(formation, 'P-center', center);
  if (field.play.ballY === undefined) return;
  const ball = directionOf(field.play.attack) * field.play.ballY;
  check({ ...offSpot, over: center.left - ball, remedy: 'left' });
  check({ ...offSpot, over: ball - center.right, remedy: 'right' });
}

function checkLine({ offense, check, withRole }: Formation, center: Piece, quarterback: Piece | undefined): void {
  const mates = offense.filter((piece) => piece !== quarterback && piece !== center);
  const shortOfLine = (piece: Piece): number => center.rear - piece.front;
  const missing = Math.max(0, FULL_SIDE - offense.length);
  const seventh = mates.toSorted((a, b) => shortOfLine(a) - shortOfLine(b))[5 - missing];
  if (seventh) {
    check({
      kind: 'line-count',
      rule: 'P-line',
      pieces: [seventh],
      over: shortOfLine(seventh),
      remedy: (name, mm) => `Seven must be on the line: move the ${name} forward ${mm} mm`,
    });
  }
  if (missing > 0) return;
  const linemen = withRole('center', 'guard', 'tackle');
  const onLine = offense.filter((piece) => piece === center || (mates.includes(piece) && shortOfLine(piece) < 0));
  for (const [end, outward] of [
    [onLine[0], -1],
    [onLine[onLine.length - 1], 1],
  ] as const) {
    if (!linemen.includes(end)) continue;
    const wider = mates.filter((piece) => !linemen.includes(piece) && outward * (piece.y - end.y) > 0);
    check({
      kind: 'ineligible-end',
      rule: 'P-line',
      pieces: [end],
      over: Math.min(1000, ...wider.map(shortOfLine)),
      remedy: (name) => `Put a receiver on the line outside the ${name}`,
    });
  }
}

function checkSpacing(formation: Formation, exempt: readonly (Piece | undefined)[]): void {
  const { field, offense, defense, check, nameOf } = formation;
  const room = field.options.stackRoom === 'five-yards' ? 5 * field.yd : field.base.lengthMm;
  for (const side of [offense.filter((piece) => !exempt.includes(piece)), defense]) {
    for (const [a, b] of pairsOf(side)) {
      checkStacking(formation, 'P-stack', [a, b], room);
      if (side.indexOf(a) > side.indexOf(b)) continue;
      check({
        kind: 'spacing',
        rule: 'P-spacing',
        pieces: [a, b],
        over: field.base.widthMm - field.slack - gapOf(a, b),
        sigma: gapSigma(a, b),
        remedy: (name, mm) => `Move the ${name} and the ${nameOf(b)} ${mm} mm apart`,
      });
    }
  }
}

function checkRunner({ field, check }: Formation, runner: Piece, quarterback: Piece): void {
  const illegal = { kind: 'illegal-runner', rule: 'P-runner', pieces: [runner] };
  if (runner === quarterback) {
    const remedy = (name: string, degrees: number): string => `Turn the ${name} ${degrees}° further from the line`;
    return check({ ...illegal, over: KEEPER_DEGREES - Math.abs(runner.heading), sigma: runner.sigmaDegrees, remedy });
  }
  const anyLane = field.options.handoffZone === 'deeper';
  const over = anyLane ? -setBack(field, runner, quarterback) : outOfLine(field, runner, quarterback);
  check({ ...illegal, over, remedy: (name) => `Line the ${name} up behind the quarterback` });
}

/** Returns the holder of a place kick. */
function checkKick(formation: Formation, kicker: Piece, center: Piece | undefined): Piece | undefined {
  const { field, offense, defense, check, withRole } = formation;
  const { yd, slack, line } = field;
  const punting = field.play.call === 'punt';
  const rule = punting ? 'P-punt' : 'P-fieldgoal';
  const over = depthOf(field, kicker) - (punting ? 15 : 8) * yd - slack;
  check({ kind: 'kicker-depth', rule, pieces: [kicker], over, remedy: 'forward' });
  for (const piece of center ? defense : []) {
    check({
      kind: 'over-center',
      rule: 'P-punt',
      pieces: [piece],
      over: Math.min(laneOverlap(piece, center ?? piece) - slack, 5 * yd - (piece.rear - line)),
      remedy: (name) => `Move the ${name} out of the center's lane`,
    });
  }
  const linemen = withRole('center', 'guard', 'tackle');
  const mates = offense.filter((piece) => piece !== kicker && !linemen.includes(piece));
  const [holder] = mates.sort((a, b) => gapOf(a, kicker) - gapOf(b, kicker));
  if (punting || !holder) return undefined;
  const apart = gapOf(holder, kicker) - field.base.widthMm;
  if (apart <= 0 || offense.length >= FULL_SIDE) {
    const remedy = (): string => 'Stand a holder within a base width of the kicker';
    check({ kind: 'kick-formation', rule, pieces: [holder, kicker], over: apart, remedy });
  }
  return apart <= 2 * holder.sigma ? holder : undefined;
}

function checkKickoff({ field, offense, defense, holder, check, foul, withRole }: Formation): void {
  const { line, yd, slack, board } = field;
  const kicker = holder ?? withRole('quarterback')[0] ?? offense[offense.length >> 1];
  const cover = offense.filter((piece) => piece !== kicker);
  const offside = (piece: Piece, over: number): void =>
    check({ kind: 'offside', rule: 'P-kickoff', pieces: [piece], over: over - slack, remedy: 'back' });
  for (const piece of cover) offside(piece, piece.front - line);
  for (const piece of defense) offside(piece, line + 10 * yd - piece.rear);

  const numerals = board.numeralsOffsetMm ?? 0.275 * board.fieldWidthMm;
  for (const [flank, outward] of offense.length === FULL_SIDE
    ? ([
        ['left', -1],
        ['right', 1],
      ] as const)
    : []) {
    const wing = cover.filter(({ y }) => outward * (y - kicker.y) > 0).sort((a, b) => outward * (b.y - a.y));
    if (wing.length > 5)
      foul('kick-formation', 'P-kickoff', wing, `Line up five on each side: the ${flank} has ${wing.length}`);
    if (wing.length < 2) continue;
    const remedy = (name: string, mm: number): string =>
      `Two a side must be outside the numbers: move the ${name} out ${mm} mm`;
    check({
      kind: 'kick-formation',
      rule: 'P-kickoff',
      pieces: [wing[1]],
      over: numerals - outward * wing[1].y,
      remedy,
    });
  }
  const nearest = defense.toSorted((a, b) => a.front - b.front);
  const beyondZone = ({ front }: Piece): number => front - line - 25 * yd - slack;
  const eighth = nearest[7 - Math.max(0, FULL_SIDE - defense.length)];
  const tenth = nearest[9];
  const zone = { kind: 'kick-formation', rule: 'P-kickoff' };
  const move = (way: string) => (name: string, mm: number) =>
    `Eight or nine set up within 25 yards: move the ${name} ${way} ${mm} mm`;
  if (eighth) check({ ...zone, pieces: [eighth], over: beyondZone(eighth), remedy: move('forward') });
  if (tenth) check({ ...zone, pieces: [tenth], over: -beyondZone(tenth), remedy: move('back') });
}

export function checkToeproFormation(formation: Formation): void {
  const { field, offense, holder, check, withRole } = formation;
  const { call } = field.play;
  if (call === 'kickoff') return checkKickoff(formation);
  const kicking = call === 'punt' || call === 'field-goal';
  const [center] = withRole('center');
  const quarterback = (kicking ? holder : undefined) ?? withRole('quarterback').at(0);
  checkNeutralZone(formation);
  if (center) checkCenter(formation, center);
  if (center) checkLine(formation, center, quarterback);
  const tooDeep = (piece: Piece, yards: number): number => field.line - piece.rear - yards * field.yd - field.slack;
  for (const piece of offense.filter((each) => each !== quarterback)) {
    check({ kind: 'backfield-depth', rule: 'P-depth', pieces: [piece], over: tooDeep(piece, 15), remedy: 'forward' });
  }
  if (kicking) return checkSpacing(formation, [quarterback, quarterback && checkKick(formation, quarterback, center)]);

  // Until the runner is named, the back behind the quarterback is taken for it.
  const likelyRunner = (): Piece | undefined =>
    quarterback && offense.filter((piece) => outOfLine(field, piece, quarterback) < 0).sort((a, b) => b.x - a.x)[0];
  checkSpacing(formation, [quarterback, holder ?? (call === 'pass' ? undefined : likelyRunner())]);
  if (!quarterback) return;
  const over = tooDeep(quarterback, 10);
  check({ kind: 'quarterback-depth', rule: 'P-qb', pieces: [quarterback], over, remedy: 'forward' });
  if (center) checkBehindCenter(formation, 'P-qb', quarterback, center);
  if (call === 'run' && holder) checkRunner(formation, holder, quarterback);
}
