import type { ReactNode } from 'react';
import type { FilmDown } from '../../../engine/film/downs';
import styles from './film.module.css';

type Props = { readonly downs: readonly FilmDown[]; readonly onChange: (downs: readonly FilmDown[]) => void };

export function RunningOrder({ downs, onChange }: Props): ReactNode {
  if (downs.length === 0) return <p className="muted">No plays are in the highlights. Add some from the game.</p>;
  const move = (at: number, by: number): void => onChange(downs.toSpliced(at, 1).toSpliced(at + by, 0, downs[at]));
  return (
    <ol className={styles.order} aria-label="Plays in the highlights">
      {downs.map(({ id, period, situation, call }, at) => (
        <li key={id} aria-label={`${period}, ${situation}`}>
          <span>
            <b>
              {at + 1}. {call.headline}
            </b>
            <small>
              {period} · {situation}
            </small>
          </span>
          <button className="quiet" aria-label="Earlier" disabled={at === 0} onClick={() => move(at, -1)}>
            ↑
          </button>
          <button className="quiet" aria-label="Later" disabled={at === downs.length - 1} onClick={() => move(at, 1)}>
            ↓
          </button>
          <button className="quiet" aria-label="Drop" onClick={() => onChange(downs.toSpliced(at, 1))}>
            ✕
          </button>
        </li>
      ))}
    </ol>
  );
}
