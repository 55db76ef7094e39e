import type { ReactNode } from 'react';
import { RULE_GROUPS, withDefaults, type HouseRule, type Options, type OptionValue } from '../../../rules/core';
import { Select } from '../controls';
import styles from './house-rules.module.css';

type Props = {
  readonly houseRules: readonly HouseRule[];
  readonly options: Options;
  readonly onChange: (id: string, value: OptionValue) => void;
};

/** Words stay in the book's order, and amounts count up within their unit. */
function valuesOf({ values, range }: HouseRule): HouseRule['values'] {
  const { least = 1, most = 0, step = 1, unit = '' } = range ?? {};
  const inRange = Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, at) => least + at * step)
    .filter((number) => !values.some(({ value }) => value === number))
    .map((value) => ({ value, label: `${value}${unit}` }));
  const all = [...values, ...inRange];
  const amountOf = ({ value }: (typeof all)[number]): number => parseFloat(String(value));
  const unitOf = ({ value }: (typeof all)[number]): string => String(value).replace(/[\d.]/g, '');
  const amounts = all
    .filter((each) => !Number.isNaN(amountOf(each)))
    .sort((a, b) => unitOf(b).localeCompare(unitOf(a)) || amountOf(a) - amountOf(b));
  return [...all.filter((each) => !amounts.includes(each)), ...amounts];
}

export const changedRules = (houseRules: readonly HouseRule[], options: Options): HouseRule[] =>
  houseRules.filter(({ id, values }) => (options[id] ?? values[0].value) !== values[0].value);

/** Such as "What makes a tackle: only the defender's front". */
export function ruleWords(rule: HouseRule, options: Options): string {
  const { label = '' } = valuesOf(rule).find(({ value }) => value === options[rule.id]) ?? {};
  return `${rule.label}: ${label.charAt(0).toLowerCase()}${label.slice(1)}`;
}

export function RuleGroups({ houseRules, options, onChange }: Props): ReactNode {
  const chosen = withDefaults(houseRules, options);
  const changed = changedRules(houseRules, options);
  function field(rule: HouseRule): ReactNode {
    const values = valuesOf(rule);
    return (
      <div key={rule.id} className={styles.rule} data-changed={changed.includes(rule) || undefined}>
        <Select
          label={rule.label}
          options={values.map(({ label }, at) => [at, label])}
          value={values.findIndex(({ value }) => value === chosen[rule.id])}
          onChange={(at) => onChange(rule.id, values[at].value)}
        />
        {changed.includes(rule) && <small className={styles.byTheBook}>By the book: {rule.values[0].label}</small>}
        {rule.detail && <small className="muted">{rule.detail}</small>}
      </div>
    );
  }
  return [...RULE_GROUPS, undefined].map((group) => {
    const rules = houseRules.filter((rule) => rule.group === group);
    return (
      rules.length > 0 && (
        <section key={group ?? ''} className={styles.group} aria-label={group}>
          {group && <h3>{group}</h3>}
          <div>{rules.map(field)}</div>
        </section>
      )
    );
  });
}
