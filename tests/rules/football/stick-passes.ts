import { chance, HZ, IDS } from '../../../fixtures/bench/simulate.mjs';
import { degrees, distance, gapBetween, isOnField, outlineOf, yardAt, yardMm } from '../../../src/geometry';
import { trackedPlay } from './simulated';

const RADIUS_MM = 5;

/** What truly ends the race to a target first, if anything does. */
function trueEnding({ steps, shapes, board }, receiver, point) {
  const marker = { pose: { ...point, heading: 0 }, corners: [{ ...point, radius: RADIUS_MM }] };
  let nearest = Infinity;
  for (const step of steps) {
    const poses = step.map(([x, y, turn]) => ({ x, y, heading: degrees(turn) }));
    const first = poses.findIndex(
      (pose, at) => distance(pose, point) < 30 && gapBetween(outlineOf(pose, shapes[IDS[at]]), marker) <= 0,
    );
    if (first >= 0) return first < 11 ? 'caught' : 'intercepted';
    const away = distance(poses[receiver], point);
    nearest = Math.min(nearest, away);
    if (away - nearest > 5 * yardMm(board)) return 'incomplete';
  }
  return 'live';
}

/**
 * A simulated run of the board, taken as the race to a target that lies beside one player's path. The target's place
 * is known to `sigmaMm`. Without a result where the target would lie under somebody, or the receiver is near a boundary.
 */
export function stickPass(seed, sigmaMm) {
  const { truth, record } = trackedPlay(seed);
  const { normal, between } = chance(seed + 0.5e6);
  const { steps, board } = truth;
  const [start, later] = [steps[0], steps[Math.min(steps.length - 1, Math.round(between(0.6, 1.2) * HZ))]];
  const travels = start.slice(0, 11).map(([x, y], at) => Math.hypot(later[at][0] - x, later[at][1] - y));
  const receiver = travels.indexOf(Math.max(...travels));
  const point = { x: later[receiver][0] + between(-20, 20), y: later[receiver][1] + between(-25, 25) };
  const isCrowded = start.some(([x, y]) => distance({ x, y }, point) < 30);
  if (isCrowded || steps.some(({ [receiver]: [x, y] }) => !isOnField(board, { x, y }, -25))) return undefined;
  const target = {
    yard: yardAt(board, point.x + normal(sigmaMm)),
    y: point.y + normal(sigmaMm),
    radiusMm: RADIUS_MM,
    sigmaMm,
  };
  const play = { ...record.play, call: 'pass', continues: true, holder: { id: IDS[receiver] }, target };
  return { record: { ...record, play }, kind: trueEnding(truth, receiver, point) };
}
