import type { ReactNode } from 'react';
import type { LeagueRules } from '../../../engine/league/league-rules';
import type { HouseRule } from '../../../rules/core';
import { rulebookName } from '../../../rules/rulebooks';
import { changedRules, ruleWords } from '../../components/house-rules/rule-words';
import styles from './new-game.module.css';

type Props = { readonly rules: LeagueRules; readonly houseRules: readonly HouseRule[]; readonly isFixed: boolean };

/** Where a league's rules differ from their book. */
export function LeagueSummary({ rules: { name, rulebook, options }, houseRules, isFixed }: Props): ReactNode {
  const changed = changedRules(houseRules, options);
  return (
    <section className={`panel stack tight ${styles.league}`} aria-label="League rules">
      <h2>{name}</h2>
      <p className="muted">
        {rulebookName(rulebook)}, {changed.length > 0 ? 'with these changes' : 'by the book'}.
        {isFixed && ' The rules are fixed for the season.'}
      </p>
      {changed.length > 0 && (
        <ul>
          {changed.map((rule) => (
            <li key={rule.id}>{ruleWords(rule, options)}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
