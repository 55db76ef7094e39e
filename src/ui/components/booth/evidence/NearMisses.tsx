import type { ReactNode } from 'react';
import type { Finding } from '../../../../engine/review/finding';
import { otherName } from '../../../../engine/review/gaps';
import type { NearMiss } from '../../../../engine/review/moments';
import { verdictOn } from '../../../../engine/review/verdict';
import { timeText } from '../../../../engine/review/words';
import type { Ruling } from '../../../../rules/core';

type Props = {
  readonly record: Finding;
  readonly call: Ruling;
  readonly misses: readonly NearMiss[];
  readonly onPick: (miss: NearMiss) => void;
};

export function NearMisses({ record, call, misses, onPick }: Props): ReactNode {
  if (misses.length === 0) return <p className="muted">No near misses before the call.</p>;
  return (
    <ul className="rows" aria-label="Near misses">
      {misses.map((miss, index) => (
        <li key={index}>
          <button className="plain" onClick={() => onPick(miss)}>
            <span>
              <b>{otherName(record, miss.pair)}</b>
              <small>Near miss at {timeText(miss.time - record.frames[0].time)}</small>
            </span>
            <small>{verdictOn(record, call, miss.pair, miss.time).text.split(':')[0]}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
