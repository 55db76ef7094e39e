import type { ReactNode } from 'react';
import type { HouseRule, Options } from '../../../rules/core';
import { changedRules } from '../../components/house-rules/rule-words';
import { RuleGroups } from '../../components/house-rules/RuleGroups';
import styles from './new-game.module.css';

type Props = {
  readonly houseRules: readonly HouseRule[];
  readonly options: Options;
  readonly onChange: (options: Options) => void;
};

export function HouseRules({ houseRules, options, onChange }: Props): ReactNode {
  const changed = changedRules(houseRules, options).length;
  return (
    <details className={`panel ${styles.houseRules}`}>
      <summary>House rules: {changed === 0 ? 'by the book' : `${changed} changed`}</summary>
      <RuleGroups
        houseRules={houseRules}
        options={options}
        onChange={(id, value) => onChange({ ...options, [id]: value })}
      />
      <button disabled={changed === 0} onClick={() => onChange({})}>
        Play by the book
      </button>
    </details>
  );
}
