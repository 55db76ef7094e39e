import type { ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { gapWords, otherName } from '../../../../engine/review/gaps';
import type { NearMiss } from '../../../../engine/review/moments';
import { timeText } from '../../../../engine/review/words';

type Props = {
  readonly record: PlayRecord;
  readonly misses: readonly NearMiss[];
  readonly onPick: (miss: NearMiss) => void;
};

export function NearMisses({ record, misses, onPick }: Props): ReactNode {
  if (misses.length === 0) return <p className="muted">No near misses before the call.</p>;
  return (
    <ul className="rows" aria-label="Near misses">
      {misses.map((miss, index) => {
        const { amount, verdict } = gapWords(miss.gap, miss.pair);
        return (
          <li key={index}>
            <button className="plain" onClick={() => onPick(miss)}>
              <span>
                <b>{otherName(record, miss.pair)}</b>
                <small>Near miss at {timeText(miss.time - record.frames[0].time)}</small>
              </span>
              <span>
                <b>{amount}</b>
                <small>{verdict}</small>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
