import type { ReactNode } from 'react';
import type { Match } from '../../../engine/tournament/match';
import { tablesOf, TIE_BREAK_NAMES } from '../../../engine/tournament/standings';
import type { Tournament } from '../../../engine/tournament/tournament';
import styles from './season.module.css';
import { TeamName } from './TeamName';

const FIGURES = [
  ['wins', 'W', 'Won'],
  ['losses', 'L', 'Lost'],
  ['ties', 'T', 'Tied'],
  ['pointsFor', 'PF', 'Points for'],
  ['pointsAgainst', 'PA', 'Points against'],
  ['netYards', 'Yds', 'Net yards'],
] as const;

type Column = readonly [key: string, short: string, heading: string];

export function FigureHeadings({ columns }: { readonly columns: readonly Column[] }): ReactNode {
  return columns.map(([key, short, heading]) => (
    <th key={key} className="number">
      <abbr title={heading}>{short}</abbr>
    </th>
  ));
}

type Props = { readonly tournament: Tournament; readonly season: readonly Match[] };

export function Standings({ tournament, season }: Props): ReactNode {
  return (
    <>
      {tablesOf(tournament, season).map(({ name, rows }) => (
        <div key={name} className="panel">
          <table className={`data-table ${styles.table}`}>
            <caption>{name}</caption>
            <thead>
              <tr>
                <th>Team</th>
                <FigureHeadings columns={FIGURES} />
              </tr>
            </thead>
            <tbody>
              {rows.map((row, at) => (
                <tr key={row.coach.id} className={row.hasWithdrawn ? 'muted' : undefined}>
                  <td>
                    <div className={styles.ranked}>
                      <span className={styles.place}>{row.hasWithdrawn ? '–' : at + 1}</span>
                      <span>
                        <TeamName coach={row.coach} />
                        <small className="muted">
                          {row.hasWithdrawn
                            ? ' · withdrew'
                            : row.tieBreak && ` · tie-break: ${row.tieBreak.toLowerCase()}`}
                        </small>
                      </span>
                    </div>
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
        {tournament.league && 'Teams rank by wins, then by their share of wins. '}A tie is half a win. Level records are
        parted by: {TIE_BREAK_NAMES.join(', ').toLowerCase()}.
      </p>
    </>
  );
}
