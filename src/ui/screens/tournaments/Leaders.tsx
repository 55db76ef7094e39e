import type { ReactNode } from 'react';
import { CATEGORIES } from '../../../engine/stats/categories';
import { leadersOf, playersIn, type PlayerTotals } from '../../../engine/stats/leaders';
import type { Match } from '../../../engine/tournament/match';
import { seasonTotalsOf } from '../../../engine/tournament/season-totals';
import { teamNamer } from '../../../engine/tournament/team-names';
import type { Coach } from '../../../engine/tournament/tournament';
import { counted, rosterLabel } from '../../../rules/core';
import styles from './season.module.css';
import { FigureHeadings } from './Standings';

type Props = { readonly coaches: readonly Coach[]; readonly matches: readonly Match[] };

function coverageText(matches: readonly Match[]): string {
  const results = matches.flatMap(({ result }) => result ?? []);
  const withPlayers = results.filter(({ players }) => players).length;
  if (withPlayers === 0) return 'No player figures yet. They come from finished games whose teams have rosters.';
  const source = `From the box ${withPlayers === 1 ? 'score' : 'scores'} of ${counted(withPlayers, 'game')}.`;
  const others = results.length - withPlayers;
  return others > 0 ? `${source} ${counted(others, 'other result')} came without player figures.` : source;
}

/** The leaders of these matches, and every player's totals. */
export function Leaders({ coaches, matches }: Props): ReactNode {
  const totals = seasonTotalsOf(matches);
  const nameOf = teamNamer(coaches);
  const teams = new Map(coaches.map((coach) => [coach.id, nameOf(coach)]));
  const keyOf = ({ team, id }: PlayerTotals): string => `${team} ${id}`;
  const named = ({ team, number, name }: PlayerTotals): ReactNode => (
    <span className={styles.player}>
      <strong>{rosterLabel({ number, name }) || 'Unnamed'}</strong> <small className="muted">{teams.get(team)}</small>
    </span>
  );
  return (
    <>
      <p className="muted">{coverageText(matches)}</p>
      <div className={styles.leaderboards}>
        {leadersOf(totals).map(({ figure, title, leaders, alsoLevel }) => (
          <section key={figure} className="panel" aria-label={title}>
            <h2 className="eyebrow">{title}</h2>
            <ol>
              {leaders.map(({ place, player, value }) => (
                <li key={keyOf(player)} className={`${styles.ranked} ${place === 1 ? styles.leading : ''}`}>
                  <span className={styles.place}>{place}</span> {named(player)} <b>{value}</b>
                </li>
              ))}
            </ol>
            {alsoLevel > 0 && (
              <p className="muted">
                and {alsoLevel} more with {leaders.at(-1)?.value}
              </p>
            )}
          </section>
        ))}
      </div>
      {totals.length > 0 && <h2>Season totals</h2>}
      <div className={styles.totals}>
        {CATEGORIES.map((category) => {
          const players = playersIn(category, totals);
          if (players.length === 0) return null;
          return (
            <div key={category.title} className="panel">
              <table className={`data-table ${styles.table}`}>
                <caption>{category.title}</caption>
                <thead>
                  <tr>
                    <th>Player</th>
                    <FigureHeadings columns={category.columns} />
                  </tr>
                </thead>
                <tbody>
                  {players.map((player) => (
                    <tr key={keyOf(player)}>
                      <td>{named(player)}</td>
                      {category.columns.map(([figure]) => (
                        <td key={figure} className="number">
                          {player.figures[figure]}
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          );
        })}
      </div>
    </>
  );
}
