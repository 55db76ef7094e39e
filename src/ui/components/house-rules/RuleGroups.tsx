import type { ReactNode } from 'react';
import { RULE_GROUPS, withDefaults, type HouseRule, type Options, type OptionValue } from '../../../rules/core';
import { Select } from '../controls';
import { changedRules, valuesOf } from './rule-words';
import styles from './house-rules.module.css';

type Props = {
  readonly houseRules: readonly HouseRule[];
  readonly options: Options;
  readonly onChange: (id: string, value: OptionValue) => void;
};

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
