import { useMemo, type ReactNode } from 'react';
import { claimIn, sourceIdOf } from '../../../engine/tournament/ledger';
import { questionsOf, type Question } from '../../../engine/tournament/questions';
import { withAnswer } from '../../../engine/tournament/rulings';
import type { Match } from '../../../engine/tournament/match';
import type { Claim, Tournament } from '../../../engine/tournament/tournament';
import { Message } from '../../components/controls';
import { WHEN } from '../../components/game/wording';
import type { OnChange } from './change';
import { claimText } from './claim-text';
import { matchTitle } from './season-text';

type Props = {
  readonly tournament: Tournament;
  readonly onChange: OnChange;
};

type Wording = {
  readonly heading: string;
  readonly lines: readonly string[];
  /** An answer with no match leaves the result out. */
  readonly answers: readonly (readonly [label: string, match?: Match])[];
};

const whereIs = ({ stage, group, round, meeting }: Match): string =>
  stage === 'playoff' ? `the ${group.toLowerCase()}` : round ? `round ${round}` : `their game ${meeting}`;

const originOf = ({ game }: Claim): string =>
  game ? `a game${game.startedAt ? ` begun ${WHEN.format(game.startedAt)}` : ''}` : 'typed in';

function wordingOf({ kind, claim, matches, coach }: Question, { rules }: Tournament): Wording {
  const [first, ...others] = matches;
  const title = matchTitle(first);
  const told = (each: Claim): string => `${claimText(each, first)}, ${originOf(each)}`;
  const lines = [
    ...matches.flatMap((match) =>
      match.result ? `Counted in ${whereIs(match)}: ${told(claimIn(match.result))}.` : [],
    ),
    ...(kind === 'double' ? [] : [`Not counted: ${told(claim)}.`]),
  ];
  const countIn = (match: Match): [string, Match] => [`Count it in ${whereIs(match)}`, match];
  switch (kind) {
    case 'double':
      return {
        heading: `${title}: one game, or two with the same score?`,
        lines,
        answers: [
          ['One game', first],
          ['Two games', others[0]],
        ],
      };
    case 'rival':
      return {
        heading: `${title} has two results.`,
        lines,
        answers: [['Count it instead', first], ...others.map(countIn), ['Leave it out']],
      };
    case 'other-rules':
      return {
        heading: `${title} was not played under this season’s rules, ${rules?.name}.`,
        lines,
        answers: [
          ...(others.length > 0 ? matches.map(countIn) : [['Count it anyway', first] as const]),
          ['Leave it out'],
        ],
      };
    case 'over-limit':
      return {
        heading: `${title} is one game too many for ${coach?.name}.`,
        lines: [...lines, 'It counts if one of the others is cleared.'],
        answers: [['Leave it out']],
      };
    case 'spare':
      return {
        heading: `${title} was played outside the schedule. Where does it count?`,
        lines,
        answers: [...matches.map(countIn), ['Leave it out']],
      };
  }
}

/** The results that wait for the organizer's word. */
export function Questions({ tournament, onChange }: Props): ReactNode {
  const questions = useMemo(() => questionsOf(tournament), [tournament]);
  return questions.map((question) => {
    const { heading, lines, answers } = wordingOf(question, tournament);
    const buttons = answers.map(([label, match]) => (
      <button key={label} onClick={() => onChange((stored) => withAnswer(stored, question, match, Date.now()))}>
        {label}
      </button>
    ));
    return (
      <Message key={sourceIdOf(question.claim)} tone="warning">
        <div className="stack tight">
          <strong>{heading}</strong>
          <div>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          <div className="row">{buttons}</div>
        </div>
      </Message>
    );
  });
}
