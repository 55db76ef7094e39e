import { chanceAtMost, reach } from '../../../geometry';
import { orSafety, scrimmageLine } from '../findings/limits';
import { SPOT_YARDS } from '../shared/certainty';
import { gapOf, ROUNDING, TOUCH_MM, type Field, type Piece } from '../shared/field';
import type { Call, Law, Whistle } from '../shared/law';
import { checkTudorFormation } from './formation';
import { TUDOR_HOUSE_RULES } from './house-rules';

const HULL_DIRECTIONS = 1440;
const WOBBLE_MM = 0.15;

/** Where a base meets the sideline: the forward end, if a flat edge lies along it. */
function touchingPoint({ yd }: Field, { outline, left, right, localSigma }: Piece): Omit<Call, 'kind'> {
  const outward = right > -left ? 1 : -1;
  const edge = reach(outline, 0, outward);
  const corners = outline.corners.map(({ x, y, radius }) => ({ x, shortMm: edge - outward * y - radius }));
  const spot = Math.max(...corners.filter(({ shortMm }) => shortMm <= TOUCH_MM).map(({ x }) => x));
  if (!localSigma) return { spot };
  const rivals = corners.filter(({ x }) => Math.abs(x - spot) > SPOT_YARDS * yd).map(({ shortMm }) => shortMm);
  // The base's heading is in error, and it also wobbles between frames.
  const lead = { value: Math.min(...rivals), sigma: Math.hypot(2 * localSigma, WOBBLE_MM) };
  const doubt = 'The base lay along the sideline: either end may have touched first.';
  return { spot, premises: [{ chance: 1 - chanceAtMost(lead, 0), doubt }] };
}

function call(whistle: Whistle): Call {
  const { field, kind, holder } = whistle;
  if (kind === 'past-scrimmage' || kind === 'deep-drop') return { kind, spot: field.line };
  if (kind === 'out-of-bounds') return orSafety(whistle, { kind, ...touchingPoint(field, holder) });
  if (kind !== 'contact') return orSafety(whistle, { kind, spot: holder.front });
  if (field.play.call === 'run') return orSafety(whistle, { kind: 'tackle', spot: holder.front });
  if (field.play.call === 'pass') return orSafety(whistle, { kind: 'sack', spot: holder.front });
  return { kind: 'roughing-the-kicker', spot: field.line };
}

/** Whether a base overlaps the convex hull of two others: no direction separates it from both. */
function standsBetween({ outline }: Piece, a: Piece, b: Piece): boolean {
  for (let step = 0; step < HULL_DIRECTIONS; step++) {
    const angle = (2 * Math.PI * step) / HULL_DIRECTIONS;
    const x = Math.cos(angle);
    const y = Math.sin(angle);
    if (Math.max(reach(a.outline, x, y), reach(b.outline, x, y)) <= -reach(outline, -x, -y)) return false;
  }
  return true;
}

export const tudorLaw: Law = {
  houseRules: TUDOR_HOUSE_RULES,
  outStaysOut: false,
  protectsKicker: true,
  checkFormation: checkTudorFormation,
  call,
  limits(field) {
    if (field.play.call !== 'pass') return [];
    const deepest = field.line - 20 * field.yd;
    const drop = { kind: 'deep-drop', name: '20 yards deep', room: ({ front }: Piece) => front - deepest - ROUNDING };
    return [scrimmageLine(field), drop];
  },
  stop({ field, holder, pieces, receivers }) {
    const open = receivers.filter(({ status }) => status === 'open').map(({ piece }) => piece);
    const defenders = pieces.filter(({ side }) => side !== holder.side);
    const bases = open
      .filter((target) => gapOf(holder, target) <= 5 * field.yd + ROUNDING)
      .filter((target) => !defenders.some((defender) => standsBetween(defender, holder, target)))
      .map(({ id }) => id);
    const kind = open.length > 0 ? 'may-pass' : 'no-open-receiver';
    return { kind, offers: bases.length > 0 ? [{ kind: 'shovel-pass', bases }] : [], flags: [] };
  },
};
