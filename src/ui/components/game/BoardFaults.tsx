import type { ReactNode } from 'react';
import type { TableView } from '../../../engine/table/table-view';
import { preferences } from '../../platform/settings/preferences';
import { useStore } from '../../platform/state';
import { inOwnUnits } from './distances';
import { MOST_FAULTS_TOLD, placementIn } from './wording';
import styles from './controls.module.css';

type Props = { readonly table: TableView; readonly handsOff?: boolean };

/** Where the ball goes, and what the camera wants put right before the board runs. */
export function BoardFaults({ table: { game, board }, handsOff }: Props): ReactNode {
  const { units } = useStore(preferences);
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
      {faults?.slice(0, shown).map(({ text, sure, isAdvice }, at) => (
        <p key={at} data-fault={sure ? 'sure' : 'unsure'} data-advice={isAdvice}>
          {!sure ? '? Check:' : isAdvice ? 'Tip:' : '✕'} {inOwnUnits(text, units)}
        </p>
      ))}
      {faults && faults.length > shown && <p className="muted">and {faults.length - shown} more</p>}
    </div>
  );
}
