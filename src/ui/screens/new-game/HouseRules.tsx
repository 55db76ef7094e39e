import type { ReactNode } from 'react';
import { withDefaults, type HouseRule, type Options, type OptionValue } from '../../../rules/core';
import { Select } from '../../components/controls';
import styles from './new-game.module.css';

type Props = {
  readonly houseRules: readonly HouseRule[];
  readonly options: Options;
  readonly onChange: (options: Options) => void;
};

function valuesOf({ values, range }: HouseRule): HouseRule['values'] {
  if (!range) return values;
  const { least, most, step = 1 } = range;
  const numbers = Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, at) => least + at * step);
  const named = (value: OptionValue): string => values.find((each) => each.value === value)?.label ?? String(value);
  return [
    ...new Set([...values.map(({ value }) => value).filter((value) => !numbers.includes(value as number)), ...numbers]),
  ].map((value) => ({ value, label: named(value) }));
}

export function HouseRules({ houseRules, options, onChange }: Props): ReactNode {
  const chosen = withDefaults(houseRules, options);
  const changed = houseRules.filter(({ id, values }) => chosen[id] !== values[0].value).length;
  return (
    <details className={`panel ${styles.houseRules}`}>
      <summary>House rules: {changed === 0 ? 'by the book' : `${changed} changed`}</summary>
      <div className="cards">
        {houseRules.map((rule) => {
          const values = valuesOf(rule);
          return (
            <Select
              key={rule.id}
              label={rule.label}
              options={values.map(({ label }, at) => [at, label])}
              value={values.findIndex(({ value }) => value === chosen[rule.id])}
              onChange={(at) => onChange({ ...options, [rule.id]: values[at].value })}
            />
          );
        })}
        <button disabled={changed === 0} onClick={() => onChange({})}>
          Play by the book
        </button>
      </div>
    </details>
  );
}
