import { useState, type FormEvent, type ReactNode } from 'react';
import { winnerBy, withoutResult, withResult, type Score } from '../../../engine/tournament/results';
import type { Match } from '../../../engine/tournament/schedule';
import type { Tournament } from '../../../engine/tournament/tournament';
import { Choice, Dialog, Message } from '../../components/controls';
import styles from './tournament.module.css';

type Props = {
  readonly match: Match;
  readonly onChange: (update: (stored: Tournament) => Tournament) => void;
  readonly onClose: () => void;
};

const LIMITS = { points: { min: 0, max: 999, required: true }, yards: { min: -9999, max: 9999, step: 0.1 } };
const WINNERS = { home: 0, away: 1, tie: null } as const;
type Winner = keyof typeof WINNERS;

const wordFor = (winner: Score['winner']): Winner => (winner === null ? 'tie' : winner === 0 ? 'home' : 'away');

/** A result from a table that kept its score on paper. */
export function ResultDialog({ match, onChange, onClose }: Props): ReactNode {
  const { coaches, result, stage } = match;
  const [typed, setTyped] = useState({
    points: result?.points.map(String) ?? ['', ''],
    yards: result?.yards.map(String) ?? ['', ''],
  });
  // House rules differ on level points, so there the winner can be named.
  const [named, setNamed] = useState(result && wordFor(result.winner));
  const [points, yards] = [typed.points, typed.yards].map(([home, away]): [number, number] => [
    Number(home),
    Number(away),
  ]);
  const isLevel = points[0] === points[1] && !typed.points.includes('');
  const winner = isLevel && named ? WINNERS[named] : winnerBy({ points, yards }, stage);
  const needsWinner = isLevel && stage === 'playoff';

  const save = (event: FormEvent): void => {
    event.preventDefault();
    onChange((stored) => withResult(stored, match, { points, yards, winner }));
  };
  return (
    <Dialog title="Result" onClose={onClose}>
      <form className="stack" onSubmit={save}>
        {coaches.map(({ id, name }, side) => (
          <div key={id} className={styles.resultLine}>
            <b>{name}</b>
            {(['points', 'yards'] as const).map((figure) => (
              <label key={figure} className="field">
                {figure}
                <input
                  type="number"
                  aria-label={`${name}: ${figure}`}
                  {...LIMITS[figure]}
                  value={typed[figure][side]}
                  onChange={({ target }) => {
                    setTyped({ ...typed, [figure]: typed[figure].with(side, target.value) });
                    setNamed(undefined);
                  }}
                />
              </label>
            ))}
          </div>
        ))}
        {needsWinner && <Message tone="warning">A playoff game must be won on points.</Message>}
        {isLevel && !needsWinner && (
          <Choice<Winner>
            label="Winner"
            options={[
              ['home', coaches[0].name],
              ['tie', 'Tie'],
              ['away', coaches[1].name],
            ]}
            value={wordFor(winner)}
            onChange={setNamed}
          />
        )}
        <div className="row end">
          {result && (
            <button
              type="button"
              className="danger"
              onClick={() => onChange((stored) => withoutResult(stored, match.id))}
            >
              Clear result
            </button>
          )}
          <button className="primary" disabled={needsWinner}>
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}
