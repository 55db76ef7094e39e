import type { ReactNode } from 'react';
import type { Telecast, TelecastField } from '../../../engine/relay/telecast';
import { counted } from '../../../rules/core';
import { teamStyle } from './team-style';
import styles from './overlay.module.css';

type Props = { readonly teams: Telecast['teams']; readonly field: TelecastField };

const HEIGHT = 22;

/** The latest drive, a bar for each play. Losses are hollow. */
export function DriveChart({ teams, field: { drive, firstDownYard } }: Props): ReactNode {
  if (!drive || drive.plays.length === 0) return null;
  const { name, color } = teams[drive.team];
  const row = Math.min(4, (HEIGHT - 2) / drive.plays.length);
  const top = (HEIGHT - row * drive.plays.length) / 2;
  return (
    <section className={styles.drive} aria-label="Drive chart">
      <header>
        <b style={teamStyle(color)}>{name}</b>
        <span>{drive.result ?? 'Drive'}</span>
        <span>
          {counted(drive.plays.length, 'play')}, {counted(Math.round(drive.yards), 'yard')}
        </span>
      </header>
      <svg viewBox={`-8 0 116 ${HEIGHT}`} aria-hidden>
        <rect x={-8} width={116} height={HEIGHT} fill="#0f4a29" />
        <rect width={100} height={HEIGHT} fill="#17683a" />
        {Array.from({ length: 11 }, (_, line) => (
          <path key={line} d={`M${10 * line} 0v${HEIGHT}`} stroke="#fff" strokeWidth={line % 5 ? 0.15 : 0.45} />
        ))}
        {!drive.result && firstDownYard !== undefined && (
          <path d={`M${firstDownYard} 0v${HEIGHT}`} stroke="#ffe600" strokeWidth={0.7} />
        )}
        {drive.plays.map(({ fromYard, toYard }, index) => (
          <rect
            key={index}
            x={Math.min(fromYard, toYard)}
            y={top + index * row}
            width={Math.max(0.6, Math.abs(toYard - fromYard))}
            height={0.8 * row}
            fill={toYard > fromYard === (drive.attack === 'right') ? color : 'none'}
            stroke="#fff"
            strokeWidth={0.35}
          />
        ))}
        <path d={drive.attack === 'right' ? 'M102 8l4 3-4 3z' : 'M-2 8l-4 3 4 3z'} fill="#fff" />
      </svg>
    </section>
  );
}
