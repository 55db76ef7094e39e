import { useEffect, useState, type ReactNode } from 'react';
import { aged } from '../../../engine/relay/clocks';
import type { Telecast } from '../../../engine/relay/telecast';
import { clockText } from '../../../rules/core';
import { teamStyle } from './team-style';
import styles from './overlay.module.css';

type Props = { readonly game: Telecast; readonly heardAtMs: number };

function Team({ game, index }: { readonly game: Telecast; readonly index: 0 | 1 }): ReactNode {
  const { name, color, score } = game.teams[index];
  return (
    <div className={styles.team} style={teamStyle(color)}>
      {game.possession === index && !game.result && (
        <span className={styles.ball} role="img" aria-label="Has the ball" />
      )}
      <span className={styles.name}>{name}</span>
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
  const count = clocks.find((clock) => !clock.main && clock.running);
  return (
    <div className={styles.time}>
      <span className={styles.period}>{game.period.replace(/ quarter/i, '')}</span>
      {main && <span className={styles.clock}>{clockText(main.seconds)}</span>}
      {count && (
        <span className={`${styles.count} ${count.seconds <= 5 ? styles.short : ''}`}>
          {count.seconds < 60 ? `:${clockText(count.seconds).split(':')[1]}` : clockText(count.seconds)}
        </span>
      )}
    </div>
  );
}

export function ScoreBug({ game, heardAtMs }: Props): ReactNode {
  const { downs, situation, result } = game;
  return (
    <section className={styles.bug} aria-label="Score">
      <Team game={game} index={0} />
      <Team game={game} index={1} />
      {!result && <Clocks game={game} heardAtMs={heardAtMs} />}
      <div className={styles.down}>
        <span>{result ? 'Final' : (downs?.text ?? situation)}</span>
        {downs && !result && <small>Ball on {downs.ballOn}</small>}
      </div>
    </section>
  );
}
