import type { ReactNode } from 'react';
import type { TableView } from '../../../engine/table/table-view';
import { ballPlacement } from './wording';
import styles from './controls.module.css';

const MOST_SHOWN = 3;

/** Where the ball goes, and what the camera wants put right before the board runs. */
export function BoardFaults({ table: { game, board } }: { readonly table: TableView }): ReactNode {
  const { diagram } = game;
  const ball = diagram.surface === 'field' && diagram.lineUp ? diagram.ball : undefined;
  const faults = board?.faults;
  return (
    <div className={styles.faults} aria-live="polite">
      {ball && <p className={styles.placement}>{ballPlacement(ball, board?.yardMm)}</p>}
      {faults?.length === 0 && <p data-fault="none">✓ {ball ? 'The formation is legal' : 'All moves are legal'}</p>}
      {faults?.slice(0, MOST_SHOWN).map(({ text, sure }, at) => (
        <p key={at} data-fault={sure ? 'sure' : 'unsure'}>
          {sure ? '✕' : '? Check:'} {text}
        </p>
      ))}
      {faults && faults.length > MOST_SHOWN && <p className="muted">and {faults.length - MOST_SHOWN} more</p>}
    </div>
  );
}
