import type { CSSProperties, ReactNode } from 'react';
import type { FilmDown } from '../../../engine/film/downs';
import { bigMomentOf, type BigMoment } from '../../../engine/film/highlights';
import { kickerOf } from '../../components/graphics/announcement';
import { Thumbnail } from '../../components/production/Thumbnail';
import styles from './film.module.css';

type Props = {
  readonly down: FilmDown;
  readonly video?: string;
  readonly isChosen: boolean;
  readonly onWatch: () => void;
  readonly onToggle?: () => void;
};

const MOMENT_NAMES: Partial<Record<BigMoment, string>> = {
  score: 'Score',
  turnover: 'Turnover',
  'long-gain': 'Long gain',
};

export function DownCard({ down, video, isChosen, onWatch, onToggle }: Props): ReactNode {
  const { period, situation, call, after } = down;
  const moment = bigMomentOf(down);
  const name = moment && MOMENT_NAMES[moment];
  const kicker = kickerOf(call)?.text;
  const color = call.team === undefined ? undefined : after.teams[call.team].color;
  return (
    <li className={styles.down} style={{ '--team': color } as CSSProperties} aria-label={`${period}, ${situation}`}>
      {video && (
        <button className={`plain ${styles.watch}`} aria-label="Watch" onClick={onWatch}>
          <Thumbnail playId={video} />
        </button>
      )}
      <div className="stack tight grow">
        <p className="eyebrow">{situation}</p>
        <div className="row">
          <h3>{call.headline}</h3>
          {name && <span className="badge good">{name}</span>}
          {kicker && <span className="badge warning">{kicker}</span>}
        </div>
        <p className="grow">{call.text}</p>
        {onToggle && (
          <label className="check">
            <input type="checkbox" checked={isChosen} onChange={onToggle} />
            In the highlights{!video && ', as a card'}
          </label>
        )}
      </div>
    </li>
  );
}
