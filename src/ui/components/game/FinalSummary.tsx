import type { CSSProperties, ReactNode } from 'react';
import type { GameView } from '../../../engine/game/view';
import type { SheetTable, TeamIndex } from '../../../rules/core';
import { figureTablesOf, scoreByPeriodOf, scoringPlaysOf, topPlayersOf } from './final-summary';
import styles from './final-summary.module.css';

type Props = { readonly game: GameView };

const colorOf = ({ teams }: GameView, team: TeamIndex): CSSProperties =>
  ({ '--team': teams[team].color }) as CSSProperties;

function Figures({
  table: { columns, rows },
  title,
}: {
  readonly table: SheetTable;
  readonly title: string;
}): ReactNode {
  return (
    <table>
      <caption className="eyebrow">{title}</caption>
      <thead>
        <tr>{columns.map((column, at) => (at > 0 && column ? <th key={at}>{column}</th> : <td key={at} />))}</tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ScoringPlays({ game }: Props): ReactNode {
  const plays = scoringPlaysOf(game);
  return (
    <div>
      <h3 className="eyebrow">Scoring plays</h3>
      {game.scoreboard.score.every((points) => points === 0) && <p className="muted">Neither team scored.</p>}
      <ol>
        {plays.map(({ line, team }) => (
          <li key={`${line.id} ${team}`} style={colorOf(game, team)}>
            <span>
              <small>
                {game.teams[team].name} · {line.period}
              </small>
              {line.text}
            </span>
            <b>{line.score.join('–')}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

function TopPlayers({ game, team }: Props & { readonly team: TeamIndex }): ReactNode {
  const players = topPlayersOf(game, team);
  if (players.length === 0) return null;
  return (
    <div style={colorOf(game, team)}>
      <h3 className="eyebrow">{game.teams[team].name}: top players</h3>
      <ul>
        {players.map(({ skill, player, figures }) => (
          <li key={skill}>
            <span>
              <small>{skill}</small>
              <strong>{player}</strong> {figures}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A finished game, in the field's place. */
export function FinalSummary({ game }: Props): ReactNode {
  const byPeriod = scoreByPeriodOf(game);
  const winner = game.scoreboard.result?.winner ?? undefined;
  return (
    // It scrolls, so a keyboard must be able to reach it.
    <section className={styles.summary} aria-label="Game summary" tabIndex={0} data-summary>
      <p className={styles.result} style={winner === undefined ? undefined : colorOf(game, winner)}>
        {game.scoreboard.result?.text}
      </p>
      <div className={styles.parts}>
        {byPeriod && <Figures table={byPeriod} title="Score by period" />}
        <ScoringPlays game={game} />
        {figureTablesOf(game).map((table, at) => (
          <Figures key={at} table={table} title={table.title} />
        ))}
        <TopPlayers game={game} team={0} />
        <TopPlayers game={game} team={1} />
      </div>
    </section>
  );
}
