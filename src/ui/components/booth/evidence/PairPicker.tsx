import type { ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { linesFor, type Pair } from '../../../../engine/review/gaps';
import { Select } from '../../controls';
import { PlayerOptions } from './PlayerOptions';

type Props = { readonly record: PlayRecord; readonly pair: Pair; readonly onChange: (pair: Pair) => void };

// A record's ids may be any text, so a line's value begins with what cannot be typed.
const LINE = '\n';

export function PairPicker({ record, pair: { id, other }, onChange }: Props): ReactNode {
  const otherValue = typeof other === 'string' ? other : LINE + other.key;
  const pick = (first: string, second: string): void =>
    onChange({ id: first, other: linesFor(record, first).find(({ key }) => LINE + key === second) ?? second });
  return (
    <div className="columns">
      <Select label="Measure from" value={id} onChange={(from) => pick(from, from === other ? id : otherValue)}>
        <PlayerOptions record={record} />
      </Select>
      <Select label="Measure to" value={otherValue} onChange={(to) => pick(id, to)}>
        <PlayerOptions record={record} without={id} />
        <optgroup label="Lines">
          {linesFor(record, id).map(({ key, name }) => (
            <option key={key} value={LINE + key}>
              {name}
            </option>
          ))}
        </optgroup>
      </Select>
    </div>
  );
}
