import { useEffect, useState, type ReactNode } from 'react';
import { aged } from '../../../engine/relay/clocks';
import { playsLeftIn, timeOutsOf } from '../../../engine/relay/facts';
import type { Telecast } from '../../../engine/relay/telecast';
import { clockText, counted } from '../../../rules/core';
import { periodText, situationLines } from './bug-words';
import { teamStyle } from './team-style';
import styles from './overlay.module.css';

type Props = { readonly game: Telecast; readonly heardAtMs: number };

const LONG_NAME = 22;
const TIME_OUTS = 3;

function TimeOuts({ left }: { readonly left: number }): ReactNode {
  return (
    <span className={styles.timeOuts} role="img" aria-label={`${counted(left, 'time-out')} left`}>
      {Array.from({ length: TIME_OUTS }, (_, index) => (
        <i key={index} data-used={index >= left || undefined} />
      ))}
    </span>
  );
}

function Team({ game, index }: { readonly game: Telecast; readonly index: 0 | 1 }): ReactNode {
  const { name, color, score } = game.teams[index];
  const hasBall = game.possession === index && !game.result;
  const timeOuts = timeOutsOf(game, index);
  return (
    <div className={styles.team} style={teamStyle(color)}>
      <span
        className={styles.ball}
        role="img"
        aria-label="Has the ball"
        style={hasBall ? undefined : { visibility: 'hidden' }}
      />
      <div className={styles.club}>
        <span className={styles.name} data-long={name.length > LONG_NAME || undefined}>
          {name}
        </span>
        {timeOuts !== undefined && <TimeOuts left={Number(timeOuts)} />}
      </div>
      <span className={styles.score} key={score}>
        {score}
      </span>
    </div>
  );
}

function Clocks({ game, heardAtMs }: Props): ReactNode {
  const [nowMs, setNowMs] = useState(heardAtMs);
  const isRunning = game.clocks.some(({ running }) => running);
  useEffect(() => {
    if (!isRunning) return;
    const ticking = setInterval(() => setNowMs(performance.now()), 100);
    return () => clearInterval(ticking);
  }, [isRunning]);
  const { clocks } = aged(game, Math.max(0, nowMs - heardAtMs));
  const main = clocks.find((clock) => clock.main);
  const playsLeft = playsLeftIn(game);
  const count = clocks.find((clock) => !clock.main && clock.running);
  return (
    <div className={styles.time}>
      <span className={styles.period}>{periodText(game)}</span>
      {main && <span className={styles.clock}>{clockText(main.seconds)}</span>}
      {playsLeft !== undefined && (
        <span className={styles.plays}>
          <b>{playsLeft}</b> <small>{playsLeft === '1' ? 'play' : 'plays'} left</small>
        </span>
      )}
      {count && (
        <span className={`${styles.count} ${count.seconds <= 5 ? styles.short : ''}`}>
          {count.seconds < 60 ? `:${clockText(count.seconds).split(':')[1]}` : clockText(count.seconds)}
        </span>
      )}
    </div>
  );
}

/** If anything has to be cut short it is the team's name, never the yard line. */
function Place({ text }: { readonly text: string }): ReactNode {
  const yardAt = text.lastIndexOf(' ');
  return (
    <small>
      <span>{text.slice(0, yardAt)}</span>
      <b>{text.slice(yardAt)}</b>
    </small>
  );
}

export function ScoreBug({ game, heardAtMs }: Props): ReactNode {
  const { result } = game;
  const [situation, place] = situationLines(game);
  return (
    <section className={styles.bug} aria-label="Score">
      <Team game={game} index={0} />
      <Team game={game} index={1} />
      {!result && <Clocks game={game} heardAtMs={heardAtMs} />}
      <div className={styles.down} data-flag={situation === 'Flag on the play' || undefined}>
        <span>{situation}</span>
        {place && <Place text={place} />}
      </div>
    </section>
  );
}
