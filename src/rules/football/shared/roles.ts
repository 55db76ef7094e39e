import { distance } from '../../../geometry';
import type { Role } from '../../core';
import { laneOverlap, ROUNDING, type Field, type Piece } from './field';

export type Roles = ReadonlyMap<string, Role>;

const LINE: readonly Role[] = ['tackle', 'guard', 'center', 'guard', 'tackle'];

export const isLineman = (role: Role | undefined): boolean => role !== undefined && LINE.includes(role);
export const leftToRight = (pieces: readonly Piece[]): Piece[] => pieces.toSorted((a, b) => a.y - b.y);

/** How much nearer its own goal the first is than its teammate, beyond the half width that makes it "behind". */
export const setBack = ({ base }: Field, behind: Piece, mate: Piece): number =>
  (behind.side === 'offense' ? mate.x - behind.x : behind.x - mate.x) - base.widthMm / 2;

const linedUpBehind = (field: Field, behind: Piece, mate: Piece): boolean =>
  laneOverlap(behind, mate) > 0 && setBack(field, behind, mate) > 0;

const nearestBehind = (field: Field, center: Piece, mates: readonly Piece[]): Piece | undefined =>
  mates.filter((mate) => linedUpBehind(field, mate, center)).sort((a, b) => b.x - a.x)[0];

/** The tightest five neighbors near the line, from left to right. */
function findLine(field: Field, offense: readonly Piece[], passer: Piece | undefined): Piece[] {
  const shallow = (piece: Piece): boolean => field.line - piece.front < field.base.lengthMm;
  const near = leftToRight(offense.filter((piece) => piece !== passer && shallow(piece)));
  // On a kick, the holder beside the kicker must not pull the line its way.
  const snappedTo = passer && field.play.call !== 'pass' ? [passer] : offense;
  const fives = near.slice(4).map((last, index) => {
    const five = near.slice(index, index + 5);
    const behind = nearestBehind(field, five[2], snappedTo);
    return { five, span: last.right - five[0].left, toMate: behind ? distance(five[2], behind) : Infinity };
  });
  // With nobody behind any middle man, the tightest five still are the line, and the quarterback is out of place.
  const backed = fives.filter(({ toMate }) => toMate < Infinity);
  const candidates = (backed.length > 0 ? backed : fives).sort((a, b) => a.span - b.span);
  const tightest = candidates.filter(({ span }) => span <= candidates[0].span + field.slack + ROUNDING);
  return (backed.length > 0 ? tightest.sort((a, b) => a.toMate - b.toMate) : tightest)[0]?.five ?? [];
}

/** Each offensive player's role: the one it was given, or else the one that follows from the formation. */
export function rolesOf(field: Field, offense: readonly Piece[]): Roles {
  const { call, holder } = field.play;
  const roles = new Map(offense.flatMap(({ id, player }) => (player.role ? [[id, player.role] as const] : [])));
  const withRole = (...wanted: Role[]): Piece[] => offense.filter(({ id }) => wanted.includes(roles.get(id) as Role));
  const unnamed = (): Piece[] => offense.filter(({ id }) => !roles.has(id));
  const [midfield] = call === 'kickoff' ? offense.toSorted((a, b) => Math.abs(a.y) - Math.abs(b.y)) : [];
  const passer = call === 'run' ? undefined : (offense.find(({ id }) => id === holder?.id) ?? midfield);

  if (call !== 'kickoff' && withRole(...LINE).length < LINE.length) {
    findLine(field, offense, passer).forEach(({ id }, index) => roles.set(id, roles.get(id) ?? LINE[index]));
  }
  const [center] = withRole('center');
  if (withRole('quarterback').length === 0) {
    const offCenter = (piece: Piece): number => Math.hypot(piece.x - center.x, 3 * (piece.y - center.y));
    const backfield = center ? unnamed().filter((piece) => setBack(field, piece, center) > 0) : [];
    const quarterback =
      passer ?? nearestBehind(field, center, backfield) ?? backfield.sort((a, b) => offCenter(a) - offCenter(b))[0];
    if (quarterback && !roles.has(quarterback.id)) roles.set(quarterback.id, 'quarterback');
  }
  const line = withRole(...LINE);
  const left = Math.min(...line.map((each) => each.left));
  const right = Math.max(...line.map((each) => each.right));
  for (const { id, y } of unnamed()) roles.set(id, y >= left && y <= right ? 'running-back' : 'receiver');
  return roles;
}

/** What a coach calls each player, such as "left guard". Each team's left is its own. */
export function namesOf(field: Field, pieces: readonly Piece[], roles: Roles): Map<string, string> {
  const middle = pieces.find(({ id }) => roles.get(id) === 'center')?.y ?? 0;
  const kicking = field.play.call !== undefined && field.play.call !== 'run' && field.play.call !== 'pass';

  function labelOf({ id, side, y, rear }: Piece): string {
    const role = roles.get(id);
    if (role === 'quarterback') return kicking ? 'kicker' : role;
    if (role === 'center') return role;
    const across = (side === 'offense' ? 1 : -1) * (y - middle);
    const flank = Math.abs(across) < field.base.widthMm / 2 ? 'middle' : across < 0 ? 'left' : 'right';
    if (field.play.call === 'kickoff') return `${flank} ${side === 'offense' ? 'cover man' : 'return man'}`;
    if (role) return `${flank} ${role.replace('-', ' ')}`;
    const depth = (rear - field.line) / field.base.lengthMm;
    if (depth > 3) return `${flank} deep back`;
    if (Math.abs(across) > field.sideline / 2) return `${flank} cornerback`;
    return `${flank} ${depth < 1 ? 'defensive lineman' : 'linebacker'}`;
  }

  const groups = new Map<string, Piece[]>();
  for (const piece of pieces.toSorted((a, b) => Math.abs(a.y - middle) - Math.abs(b.y - middle))) {
    const label = labelOf(piece);
    groups.set(label, [...(groups.get(label) ?? []), piece]);
  }
  const names = new Map<string, string>();
  for (const [label, group] of groups) {
    group.forEach(({ id }, index) => {
      if (group.length > 2) names.set(id, `${label} ${index + 1}`);
      else names.set(id, group.length === 1 ? label : `${index === 0 ? 'inside' : 'outside'} ${label}`);
    });
  }
  return names;
}
