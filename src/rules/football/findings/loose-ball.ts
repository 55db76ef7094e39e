import type { Play } from '../../core';
import { TIE_SECONDS, type Field } from '../shared/field';
import type { Finding } from '../shared/law';
import { watchArrivals } from './arrivals';
import { watchLimit } from './limits';
import type { Outcome } from './outcomes';
import type { Ending } from './ruling';

const RECOVERY_MM = 3;

/** Watches for the first base to reach a kicked ball. The receivers are the defense. */
export function watchLooseBall(field: Field, place: NonNullable<Play['looseBall']>) {
  const ball = { ...place, radiusMm: RECOVERY_MM, kind: 'recovered', name: 'the ball' };
  const { see, seen, unseen, sideOf, spot } = watchArrivals(field, ball, (limit) => watchLimit(field, limit));

  function outcomeOf(finding: Finding): Outcome {
    const tied = finding.exact
      ? seen().flatMap((each) => each.filter(({ time }) => time <= finding.time + TIE_SECONDS))
      : [];
    const winner = tied.find((each) => sideOf(each) === 'defense') ?? finding;
    const call = { kind: 'recovered', spot, side: sideOf(winner) };
    return { finding, call, time: winner.time, bases: [winner.other ?? ''], sigmaMm: 0 };
  }

  return { see, seen, unseen, outcomeOf, spot } satisfies Ending & Record<string, unknown>;
}
