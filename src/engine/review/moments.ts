import { cached, distance } from '../../geometry';
import type { Ruling } from '../../rules/core';
import type { PlayRecord } from '../record/types';
import { gapIn, gapSeries, linesFor, touchIn, type Gap, type Pair } from './gaps';
import { endLineNear, goalLineNear, sidelineNear } from './lines';
import { playersOf } from './players';
import { sceneAt } from './scene-at';

export type PairMoment = { readonly time: number; readonly pair: Pair };
export type NearMiss = PairMoment & { readonly gap: Gap };

/** About what a coach, looking from the side of the table, takes for a touch. */
const NEAR_MM = 3;

function linePair(record: PlayRecord, id: string, key: string): Pair {
  return { id, other: linesFor(record, id).find((line) => line.key === key)! };
}

/** The closest moment of each approach that ended with the pair apart again. */
function missesOf(record: PlayRecord, pair: Pair, { time: endS, bases }: Ruling): NearMiss[] {
  const misses: NearMiss[] = [];
  let closest: NearMiss | undefined;
  for (const { time, gap } of gapSeries(record, pair)) {
    if (time > endS) break;
    if (gap && gap.value < Math.min(NEAR_MM, closest?.gap.value ?? Infinity)) closest = { time, pair, gap };
    // An approach ends at twice the gap at which it begins, so that jitter does not make one approach into many.
    if (closest && gap && gap.value > 2 * NEAR_MM) {
      misses.push(closest);
      closest = undefined;
    }
  }
  const { other } = pair;
  const isTheCall = typeof other === 'string' ? bases.includes(other) : other.key === lineOfCall(record, record.ruling);
  return closest && !isTheCall ? [...misses, closest] : misses;
}

const missesByRecord = new WeakMap<PlayRecord, NearMiss[]>();

/** Each time that the holder came close to an opponent or a sideline before the call, earliest first. */
export const nearMisses = (record: PlayRecord): NearMiss[] => cached(missesByRecord, record, () => findMisses(record));

function findMisses(record: PlayRecord): NearMiss[] {
  const { id } = record.play.holder;
  const players = playersOf(record);
  const side = players.find((player) => player.id === id)?.side;
  const pairs = [
    ...players.filter((player) => player.side !== side).map((opponent) => ({ id, other: opponent.id })),
    ...['sideline-', 'sideline+'].map((key) => linePair(record, id, key)),
  ];
  return pairs.flatMap((pair) => missesOf(record, pair, record.ruling)).sort((a, b) => a.time - b.time);
}

/** The key of the line that the holder was called for reaching, if any. */
export function lineOfCall(record: PlayRecord, { kind, time, bases }: Ruling): string | undefined {
  const holder = sceneAt(record, time).frame.bases.find(({ id }) => id === bases[0]);
  if (!holder || bases.length > 1) return undefined;
  if (kind === 'touchdown') return goalLineNear(holder);
  if (kind === 'past-scrimmage') return 'scrimmage';
  if (kind !== 'out-of-bounds' && kind !== 'safety') return undefined;
  const { fieldLengthMm, endZoneMm, fieldWidthMm } = record.board;
  const isAtEnd = fieldLengthMm / 2 + endZoneMm - Math.abs(holder.x) < fieldWidthMm / 2 - Math.abs(holder.y);
  return isAtEnd ? endLineNear(holder) : sidelineNear(holder);
}

/** What a call turned on: the two that touched, the line reached, or else the holder and the nearest opponent. */
function pairOfCall(record: PlayRecord, ruling: Ruling): Pair {
  const [id = record.play.holder.id, other] = ruling.bases;
  if (other !== undefined) return { id, other };
  const line = lineOfCall(record, ruling);
  if (line) return linePair(record, id, line);
  const { field, frame } = sceneAt(record, ruling.time);
  const holder = frame.bases.find((player) => player.id === id);
  const [nearest] = frame.bases
    .filter(({ side }) => holder && side !== holder.side)
    .map((player) => ({
      id: player.id,
      mm: gapIn(field, frame, { id, other: player.id })?.value ?? distance(player, holder!),
    }))
    .sort((a, b) => a.mm - b.mm);
  return nearest ? { id, other: nearest.id } : linePair(record, id, 'scrimmage');
}

/** Where to look first: the call itself, unless it is in doubt because of a brush before it. */
export function decidingMoment(record: PlayRecord, ruling: Ruling): PairMoment {
  const brushes = ruling.certain ? [] : nearMisses(record).filter(({ gap, pair }) => touchIn(gap, pair) !== 'no');
  return brushes.find(({ time }) => time < ruling.time) ?? { time: ruling.time, pair: pairOfCall(record, ruling) };
}
