import type { ReactNode } from 'react';
import type { TableView } from '../../../engine/table/table-view';
import { MOST_FAULTS_TOLD, placementIn } from './wording';
import styles from './controls.module.css';

type Props = { readonly table: TableView; readonly handsOff?: boolean };

/** Where the ball goes, and what the camera wants put right before the board runs. */
export function BoardFaults({ table: { game, board }, handsOff }: Props): ReactNode {
  const placement = placementIn(game, board?.yardMm);
  const faults = board?.faults;
  // Hands-off mode's large type has room for one; the next appears when it is put right.
  const shown = handsOff ? 1 : MOST_FAULTS_TOLD;
  return (
    <div className={styles.faults} aria-live="polite">
      {placement && <p className={styles.placement}>{placement}</p>}
      {faults?.length === 0 && (
        <p data-fault="none">✓ {placement ? 'The formation is legal' : 'All moves are legal'}</p>
      )}
      {faults?.slice(0, shown).map(({ text, sure }, at) => (
        <p key={at} data-fault={sure ? 'sure' : 'unsure'}>
          {sure ? '✕' : '? Check:'} {text}
        </p>
      ))}
      {faults && faults.length > shown && <p className="muted">and {faults.length - shown} more</p>}
    </div>
  );
}
