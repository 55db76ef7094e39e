import type { ReactNode } from 'react';
import { inFull } from '../../../engine/formats/league-rules-file';
import type { LeagueRules } from '../../../engine/league/league-rules';
import { MOST_FREE_GAMES, type League } from '../../../engine/tournament/tournament';
import { RULEBOOKS } from '../../../rules/rulebooks';
import { Choice, Link, Select } from '../../components/controls';
import styles from './tournament.module.css';

const USUAL_FREE_GAMES = 8;
const GAME_COUNTS = Array.from({ length: MOST_FREE_GAMES }, (_, at) => [at + 1, at + 1] as const);

const SCHEDULES = [
  ['divisions', 'Divisions of four'],
  ['single', 'Single round'],
  ['double', 'Double round'],
  ['free', 'Free scheduling'],
] as const;

const MEANINGS = {
  divisions: 'The 2017 tournament format: small divisions, where everyone meets twice.',
  single: 'Everyone meets once. If your list gives divisions, they meet within those.',
  double: 'Everyone meets twice. If your list gives divisions, they meet within those.',
  free: 'Any coach may play any other. Games are added as they are arranged.',
} as const;

/** No league is the 2017 format. */
export function ScheduleField({
  league,
  onChange,
}: {
  readonly league?: League;
  onChange(league?: League): void;
}): ReactNode {
  const schedule = league?.schedule ?? 'divisions';
  const choose = (chosen: typeof schedule): void =>
    onChange(
      chosen === 'divisions'
        ? undefined
        : chosen === 'free'
          ? { schedule: chosen, mostGames: USUAL_FREE_GAMES }
          : { schedule: chosen },
    );
  return (
    <>
      <div className={styles.schedules}>
        <Choice label="Schedule" options={SCHEDULES} value={schedule} onChange={choose} />
      </div>
      <p className="muted">{MEANINGS[schedule]}</p>
      {league?.schedule === 'free' && (
        <Select
          label="Most games for each coach"
          options={GAME_COUNTS}
          value={league.mostGames}
          onChange={(mostGames) => onChange({ ...league, mostGames })}
        />
      )}
    </>
  );
}

const choiceOf = ({ name }: LeagueRules): string => `league ${name}`;

/** A league starts from rules, and a tournament from none. */
export const usualRulesChoice = (saved: readonly LeagueRules[], league?: League): string =>
  league ? (saved.map(choiceOf).at(0) ?? RULEBOOKS[0].id) : '';

/** The season's own copy of what `RulesField` has chosen. */
export async function rulesChosen(choice: string, saved: readonly LeagueRules[]): Promise<LeagueRules | undefined> {
  const book = RULEBOOKS.find(({ id }) => id === choice);
  if (!book) {
    const rules = saved.find((each) => choiceOf(each) === choice);
    if (choice && !rules) throw new Error('Those league rules are no longer saved. Choose the rules again.');
    return rules;
  }
  return inFull({ name: book.name, rulebook: book.id, options: {} });
}

type RulesProps = { readonly saved: readonly LeagueRules[]; readonly choice: string; onChange(choice: string): void };

export function RulesField({ saved, choice, onChange }: RulesProps): ReactNode {
  const options = [
    ...saved.map((rules) => [choiceOf(rules), rules.name] as const),
    ...RULEBOOKS.map(({ id, name }) => [id, `${name}, by the book`] as const),
    ['', 'Chosen for each game'] as const,
  ];
  return (
    <>
      <Select<string> label="Rules" options={options} value={choice} onChange={onChange} />
      <p className="muted">
        {choice
          ? 'They are fixed for the season, and travel with its file.'
          : 'Each table picks a rulebook when it starts a game.'}{' '}
        For your own, first make them under <Link to="/league-rules">League rules</Link>.
      </p>
    </>
  );
}
