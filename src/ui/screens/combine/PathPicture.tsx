import type { ReactNode } from 'react';
import type { Run } from '../../../engine/combine/sheet';
import { range } from '../../../geometry';
import styles from './card.module.css';

type Path = NonNullable<Run['path']>;

const ASPECT = 3;
const MARGIN_YARDS = 3;
/** Short runs are drawn to the scale of a whole dash, so that cards compare. */
const LEAST_YARDS = 46;

const pointsOf = (path: Path): string => path.map((point) => point.join()).join(' ');

/** A dash over the one before, both from the left and aimed straight across. The lines are ten yards apart. */
export function PathPicture({ path, before = [] }: { readonly path: Path; readonly before?: Path }): ReactNode {
  const [xs, ys] = [0, 1].map((axis) => [0, ...[...path, ...before].map((point) => point[axis])]);
  const left = Math.min(...xs) - MARGIN_YARDS;
  const across = Math.max(...ys) - Math.min(...ys) + 2 * MARGIN_YARDS;
  const width = Math.max(LEAST_YARDS, Math.max(...xs) + MARGIN_YARDS - left, ASPECT * across);
  const height = width / ASPECT;
  const top = (Math.max(...ys) + Math.min(...ys) - height) / 2;
  const lines = range(Math.ceil(left / 10), Math.floor((left + width) / 10)).map(
    (ten) => `M${10 * ten} ${top}v${height}`,
  );
  const [endX, endY] = path.at(-1) ?? [0, 0];
  return (
    <figure className={styles.path}>
      <svg
        viewBox={`${left} ${top} ${width} ${height}`}
        role="img"
        aria-label={before.length > 0 ? 'Its path, over the one before' : 'Its path'}
      >
        <path d={`${lines.join('')}M0 0H${left + width}`} />
        <polyline className={styles.before} points={pointsOf(before)} />
        <polyline points={pointsOf(path)} />
        <circle cx={endX} cy={endY} r={width / 70} />
      </svg>
      {before.length > 0 && <figcaption>Dashed: the run before</figcaption>}
    </figure>
  );
}
