import { useMemo, useState, type FormEvent, type ReactNode } from 'react';
import { clearedGamesOf } from '../../../engine/tournament/questions';
import { withClaim, withoutResult, withResult } from '../../../engine/tournament/rulings';
import type { Match } from '../../../engine/tournament/match';
import { PLAYOFF_RULE, scoreIn, winnerBy } from '../../../engine/tournament/score';
import { teamNamer } from '../../../engine/tournament/team-names';
import type { Score } from '../../../engine/tournament/tournament';
import { Choice, Dialog, Message } from '../../components/controls';
import type { DialogProps } from './change';
import { claimText } from './claim-text';
import { TeamName } from './TeamName';
import styles from './tournament.module.css';

type Props = DialogProps & {
  /** As it stood when the dialog opened. */
  readonly match: Match;
};

const LIMITS = { points: { min: 0, max: 999 }, yards: { min: -9999, max: 9999, step: 0.1 } };
const WINNERS = { home: 0, away: 1, tie: null } as const;
type Winner = keyof typeof WINNERS;

const ENDINGS = [
  ['score', 'The score'],
  ['shoot-out', 'Shoot-out'],
  ['forfeit', 'Forfeit'],
] as const;
type Ending = (typeof ENDINGS)[number][0];

function faultIn({ points, winner, wonBy }: Score, stage: Match['stage']): string | undefined {
  if (wonBy === 'shoot-out' && points[0] !== points[1]) return 'Enter the level score from before the shoot-out.';
  if (wonBy) return winner === null ? 'Choose the winner.' : undefined;
  return stage === 'playoff' && points[0] === points[1] ? PLAYOFF_RULE : undefined;
}

const wordFor = (winner: Score['winner']): Winner => (winner === null ? 'tie' : winner === 0 ? 'home' : 'away');

/** A result from a table that kept its score on paper. */
export function ResultDialog({ tournament, match, onChange, onClose }: Props): ReactNode {
  const { coaches, result, stage } = match;
  const teams = coaches.map(teamNamer(tournament.coaches));
  const [typed, setTyped] = useState({
    points: result?.points.map(String) ?? ['', ''],
    yards: result?.yards.map(String) ?? ['', ''],
  });
  // House rules differ on level points, so there the winner can be named.
  const [named, setNamed] = useState(result && wordFor(result.winner));
  const [ending, setEnding] = useState<Ending>(result?.wonBy ?? 'score');
  const clearedGames = useMemo(() => clearedGamesOf(tournament, match), [tournament, match]);
  const [points, yards] = [typed.points, typed.yards].map(([home, away]): [number, number] => [
    Number(home),
    Number(away),
  ]);
  const wonBy = ending === 'score' ? undefined : ending;
  const isFilledIn = wonBy === 'forfeit' || !typed.points.includes('');
  const asksWinner = wonBy !== undefined || (isFilledIn && points[0] === points[1] && stage === 'season');
  const unnamed = wonBy ? null : winnerBy({ points, yards }, stage);
  const score = scoreIn({ points, yards, winner: asksWinner && named ? WINNERS[named] : unnamed, wonBy });
  const fault = isFilledIn ? faultIn(score, stage) : undefined;

  const save = (event: FormEvent): void => {
    event.preventDefault();
    // Typing over a game's result parts it from the game, which looking at it must not do.
    if (result && JSON.stringify(scoreIn(result)) === JSON.stringify(score)) onClose();
    else onChange((stored) => withResult(stored, match, score, Date.now()));
  };
  return (
    <Dialog title="Result" onClose={onClose}>
      <form className="stack" onSubmit={save}>
        {coaches.map(({ id, name }, side) => (
          <div key={id} className={styles.resultLine}>
            <TeamName coach={coaches[side]} />
            {(['points', 'yards'] as const).map((figure) => (
              <label key={figure} className="field">
                {figure}
                <input
                  type="number"
                  aria-label={`${name}: ${figure}`}
                  {...LIMITS[figure]}
                  required={figure === 'points' && wonBy !== 'forfeit'}
                  value={typed[figure][side]}
                  onChange={({ target }) => {
                    setTyped({ ...typed, [figure]: typed[figure].with(side, target.value) });
                    if (!wonBy) setNamed(undefined);
                  }}
                />
              </label>
            ))}
          </div>
        ))}
        <Choice<Ending>
          label="Decided by"
          options={ENDINGS}
          value={ending}
          onChange={(chosen) => {
            setEnding(chosen);
            setNamed(undefined);
          }}
        />
        {asksWinner && (
          <Choice<Winner>
            label="Winner"
            options={[['home', teams[0]], ...(wonBy ? [] : [['tie', 'Tie'] as const]), ['away', teams[1]]]}
            value={wordFor(score.winner)}
            onChange={setNamed}
          />
        )}
        <Message tone="warning">{fault}</Message>
        {clearedGames.map((claim) => (
          <Message
            key={claim.game?.id}
            action={
              <button type="button" onClick={() => onChange((stored) => withClaim(stored, match, claim, Date.now()))}>
                Count that game
              </button>
            }
          >
            A game that was set aside ended {claimText(claim, match)}.
          </Message>
        ))}
        <div className="row end">
          {result && (
            <button
              type="button"
              className="danger"
              onClick={() => onChange((stored) => withoutResult(stored, match, Date.now()))}
            >
              Clear result
            </button>
          )}
          <button className="primary" disabled={fault !== undefined}>
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}
