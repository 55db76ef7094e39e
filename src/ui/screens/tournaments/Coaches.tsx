import type { ReactNode } from 'react';
import { isLate, withdrawalOf, type AmendmentOf } from '../../../engine/tournament/amendments';
import { havePlayoffsBegun } from '../../../engine/tournament/season-changes';
import { divisionsOf, type Coach, type Tournament } from '../../../engine/tournament/tournament';
import { TeamName } from './TeamName';
import styles from './tournament.module.css';

type Props = {
  readonly tournament: Tournament;
  readonly onEnter: () => void;
  /** To withdraw a coach, or to take him back. */
  readonly onCoach: (coach: Coach) => void;
};

function withdrawalText({ inPlayoffs, forfeits }: AmendmentOf<'withdrawal'>): string {
  if (inPlayoffs) return 'Withdrew in the playoffs';
  return `Withdrew: unplayed games are ${forfeits ? 'forfeited' : 'canceled'}`;
}

export function Coaches({ tournament, onEnter, onCoach }: Props): ReactNode {
  return (
    <>
      {havePlayoffsBegun(tournament) ? (
        <p className="muted">Entries closed when the playoffs began.</p>
      ) : (
        <div className="row">
          <button onClick={onEnter}>Add a late entry</button>
        </div>
      )}
      {divisionsOf(tournament.coaches).map(({ name, coaches }) => (
        <section key={name} className="panel">
          <h2>{name}</h2>
          <ul>
            {coaches.map((coach) => {
              const withdrawal = withdrawalOf(tournament, coach);
              return (
                <li key={coach.id} className={styles.coach} aria-label={coach.name}>
                  <span>
                    <TeamName coach={coach} />
                    <p className="muted fine-print">
                      {withdrawal ? withdrawalText(withdrawal) : isLate(coach) && 'Late entry'}
                    </p>
                  </span>
                  <button onClick={() => onCoach(coach)}>{withdrawal ? 'Undo withdrawal' : 'Withdraw'}</button>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </>
  );
}
