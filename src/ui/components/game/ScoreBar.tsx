import type { CSSProperties, ReactNode } from 'react';
import type { GameView } from '../../../engine/game/view';
import { clockText, secondsLeft, type TeamIndex, type Timer } from '../../../rules/core';
import { useClocked } from './use-clocked';
import styles from './score-bar.module.css';

function Clock({ timer }: { readonly timer: Timer }): ReactNode {
  const seconds = useClocked((now) => Math.ceil(secondsLeft(timer, now)));
  return (
    <div className={`${styles.clock} ${seconds === 0 ? styles.up : ''}`} role="timer" aria-label={timer.label}>
      <span className="eyebrow">
        {timer.label}
        {timer.runningSince === undefined && ' · stopped'}
      </span>
      <b>{timer.main ? clockText(seconds) : seconds}</b>
    </div>
  );
}

type TeamScoreProps = { readonly game: GameView; readonly team: TeamIndex };

function TeamScore({ game: { teams, scoreboard }, team }: TeamScoreProps): ReactNode {
  const { name, color } = teams[team];
  // Under the team's name, a fact need not name it again.
  const facts = scoreboard.facts
    .filter((fact) => fact.team === team)
    .map(({ label, value }) =>
      value === name ? (
        <span key={label} className="badge">
          {label}
        </span>
      ) : (
        <span key={label}>
          {label.startsWith(`${name} `) ? label.slice(name.length + 1) : label} {value}
        </span>
      ),
    );
  return (
    <div className={styles.team} style={{ '--team': color } as CSSProperties}>
      <div>
        <span className={styles.name}>{name}</span>
        <small>{facts}</small>
      </div>
      {scoreboard.possession === team && !scoreboard.result && (
        <span className={styles.hasBall} role="img" aria-label="has the ball" />
      )}
      <b data-testid="score">{scoreboard.score[team]}</b>
    </div>
  );
}

export function ScoreBar({ game, large }: { readonly game: GameView; readonly large?: boolean }): ReactNode {
  const { period, situation, facts, timers } = game.scoreboard;
  const shared = facts.filter(({ team }) => team === undefined).map(({ label, value }) => `${label}: ${value}`);
  return (
    <section className={`${styles.bar} ${large ? styles.large : ''}`} aria-label="Scoreboard">
      <TeamScore game={game} team={0} />
      <TeamScore game={game} team={1} />
      <div className={styles.situation}>
        <span className="eyebrow">{[...(period === situation ? [] : [period]), ...shared].join(' · ')}</span>
        <b data-testid="situation">{situation}</b>
      </div>
      {timers.map((timer) => (
        <Clock key={timer.id} timer={timer} />
      ))}
    </section>
  );
}
