import { distance, frameFrom, median, timesOf, type Point } from '../../geometry';
import type { Ruling } from '../../rules/core';
import { isSameCall } from '../../rules/football/judge/corrections';
import { TOO_LOW } from '../../rules/football/shared/words';
import type { Finding } from './finding';
import { gapWordsAt, sceneAt } from './scene-at';
import { isNudged, type Pair } from './gaps';
import { lineOfCall, nearMisses } from './moments';

/** One answer for a pair, in plain words. */
export type PairVerdict = { readonly text: string; readonly tone: 'good' | 'warning' | '' };

/** Long enough for a base's pace to show through its jitter. */
const COURSE_S = 0.2;
/** The share of its pace along its course that a base keeps, at most, if it was stopped, and if it was checked. */
const STOPPED = 0.3;
const CHECKED = 0.65;
/** A base slower than this was hardly moving, so its stopping says nothing. */
const MOVING_MM_PER_S = 15;

const TOO_CLOSE: PairVerdict = { text: 'Too close to call', tone: 'warning' };

/** A player's velocity in millimeters a second, if he was seen at both times. */
function velocity(record: Finding, id: string, fromS: number, toS: number): Point | undefined {
  const [from, to] = [fromS, toS].map((time) => record.frames[frameFrom(timesOf(record), time)]);
  const [a, b] = [from, to].map(({ bases }) => bases.find((base) => base.id === id && !base.hidden));
  const seconds = to.time - from.time;
  return a && b && seconds > COURSE_S / 2 ? { x: (b.x - a.x) / seconds, y: (b.y - a.y) / seconds } : undefined;
}

/** How much of his pace along his course a moving player kept after a moment. */
function paceKept(record: Finding, id: string, time: number): number | undefined {
  const before = velocity(record, id, time - COURSE_S - 0.05, time - 0.05);
  const after = velocity(record, id, time, time + COURSE_S);
  const speed = before ? distance(before, { x: 0, y: 0 }) : 0;
  return before && after && speed > MOVING_MM_PER_S
    ? (before.x * after.x + before.y * after.y) / speed ** 2
    : undefined;
}

/** What the tracks show of a touch. */
function signOfContact(record: Finding, [holder, other]: readonly string[], time: number): string {
  const others = record.frames[0].bases.filter(({ id }) => id !== holder && id !== other);
  const paces = others.flatMap(({ id }) => paceKept(record, id, time) ?? []);
  // Everyone stops when the board is switched off, which shows no touch.
  const ranOn = paces.length === 0 || median(paces) > CHECKED;
  const [runner, defender] = [holder, other].map((id) => (ranOn ? paceKept(record, id, time) : undefined) ?? 1);
  if (runner < STOPPED) return 'the runner was stopped';
  if (defender < STOPPED) return 'the defender was stopped';
  if (runner < CHECKED) return 'the runner was knocked off his stride';
  return defender < CHECKED ? 'the defender was knocked off his stride' : 'the gap between the bases closed';
}

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= COURSE_S;
const keyOf = ({ other }: Pair): string => (typeof other === 'string' ? other : `line ${other.key}`);
const isSamePair = (a: Pair, b: Pair): boolean =>
  (a.id === b.id && keyOf(a) === keyOf(b)) || (a.id === b.other && a.other === b.id);

function verdictOfCall(record: Finding, call: Ruling, pair: Pair): PairVerdict {
  const { other } = pair;
  const isOfficials = !record.ruling.certain || !isSameCall(call, record.ruling) || record.corrections?.ending;
  const reason = isOfficials
    ? 'the official’s call'
    : isNudged(record, pair)
      ? 'with an outline moved by hand'
      : typeof other === 'string'
        ? signOfContact(record, [call.bases[0], other === call.bases[0] ? pair.id : other], call.time)
        : `his base reached the ${other.name.toLowerCase()}`;
  return { text: `${typeof other === 'string' ? 'Contact' : 'On the line'}: ${reason}`, tone: 'good' };
}

/**
 * What became of a pair around a time, given the `call` on show. The judge weighs the whole approach, so where it has
 * spoken, one frame's reading does not: a sure tackle may read too close to tell in every frame.
 */
export function verdictOn(record: Finding, call: Ruling, pair: Pair, time: number): PairVerdict {
  const isTackler = call.bases.slice(1).some((other) => isSamePair(pair, { id: call.bases[0], other }));
  const isCalled = isTackler || (pair.id === call.bases[0] && keyOf(pair) === `line ${lineOfCall(record, call)}`);
  const miss = nearMisses(record).find((each) => isSamePair(each.pair, pair) && (!isCalled || isNear(each.time, time)));
  const isWavedOff = record.corrections?.misses?.some(
    (each) => isSamePair(pair, { id: record.play.holder.id, other: each.id }) && (!isCalled || isNear(each.time, time)),
  );
  const isAtCall = isCalled && isNear(call.time, time);
  if (isWavedOff && !isAtCall) return { text: 'No contact: waved off by the official', tone: 'good' };
  if (record.tooLowForContact && typeof pair.other === 'string' && !(isCalled && call.certain))
    return { text: TOO_LOW, tone: 'warning' };
  if (isAtCall || (isCalled && !miss)) return call.certain ? verdictOfCall(record, call, pair) : TOO_CLOSE;
  if (miss && !call.certain && gapWordsAt(sceneAt(record, miss.time), pair).tone !== 'good') return TOO_CLOSE;
  if (miss) {
    const what = typeof pair.other === 'string' ? 'No tackle' : 'In bounds';
    return {
      text: `${what}: ${isNudged(record, pair) ? 'with an outline moved by hand' : 'a near miss'}`,
      tone: 'good',
    };
  }
  return { text: 'Nothing was called between these two', tone: '' };
}
