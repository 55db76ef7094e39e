import type { ReactNode } from 'react';
import type { PlayRecord } from '../../../engine/record/types';
import type { Ring } from '../../components/board/scene';
import { RECEIVER_RINGS } from '../../components/game/field-marks';
import styles from './play.module.css';

export const receiverRings = (record?: PlayRecord): Ring[] =>
  Object.entries(record?.receivers ?? {}).map(([id, status]) => ({ id, ...RECEIVER_RINGS[status] }));

export function Receivers({ record }: { readonly record: PlayRecord }): ReactNode {
  return (
    <ul className={styles.notes} aria-label="Receivers">
      {receiverRings(record).map(({ id, tone, label }) => (
        <li key={id} className="row spread">
          <span>{record.ending?.players?.[id]?.name ?? 'receiver'}</span>
          <span className={tone === 'good' ? 'badge good' : 'badge error'}>{label}</span>
        </li>
      ))}
    </ul>
  );
}
