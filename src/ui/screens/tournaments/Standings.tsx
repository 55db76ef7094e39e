import type { ReactNode } from 'react';
import type { Match } from '../../../engine/tournament/schedule';
import { standingsOf, TIE_BREAK_NAMES } from '../../../engine/tournament/standings';
import { divisionsOf, type Coach } from '../../../engine/tournament/tournament';
import styles from './tournament.module.css';

const FIGURES = [
  ['wins', 'Won'],
  ['losses', 'Lost'],
  ['ties', 'Tied'],
  ['pointsFor', 'For'],
  ['pointsAgainst', 'Against'],
  ['netYards', 'Yards'],
] as const;

type Props = { readonly coaches: readonly Coach[]; readonly season: readonly Match[] };

export function Standings({ coaches, season }: Props): ReactNode {
  return (
    <>
      {divisionsOf(coaches).map((division) => (
        <div key={division.name} className="panel">
          <table className={`data-table ${styles.standings}`}>
            <caption>{division.name}</caption>
            <thead>
              <tr>
                <th>Coach</th>
                {FIGURES.map(([key, title]) => (
                  <th key={key} className="number">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {standingsOf(division.coaches, season).map((row, at) => (
                <tr key={row.coach.id}>
                  <td>
                    {at + 1}. <b>{row.coach.name}</b>{' '}
                    <small className="muted">
                      {[row.coach.team, row.tieBreak && `tie-break: ${row.tieBreak.toLowerCase()}`]
                        .filter(Boolean)
                        .join(' · ')}
                    </small>
                  </td>
                  {FIGURES.map(([key]) => (
                    <td key={key} className="number">
                      {row[key]}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ))}
      <p className="muted">
        A tie is half a win. Level records are parted by: {TIE_BREAK_NAMES.join(', ').toLowerCase()}.
      </p>
    </>
  );
}
