import type { ReactNode } from 'react';
import type { Coach } from '../../../engine/tournament/tournament';
import styles from './season.module.css';

/** The team in large letters under its coach, or the coach alone where no team was given. */
export function TeamName({ coach: { name, team } }: { readonly coach: Coach }): ReactNode {
  return (
    <span className={styles.teamName}>
      {team && <small>{name} </small>}
      <strong>{team ?? name}</strong>
    </span>
  );
}

export function Champion({ coach }: { readonly coach?: Coach }): ReactNode {
  return (
    coach && (
      <p className={styles.champion}>
        <span className="eyebrow">Champion</span> <TeamName coach={coach} />
      </p>
    )
  );
}
