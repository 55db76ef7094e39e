import type { ReactNode } from 'react';
import type { PlayRecord } from '../../../engine/record/types';
import type { ReceiverStatus } from '../../../rules/core/play';
import type { Ring } from '../../components/board/scene';
import styles from './play.module.css';

const RINGS: Record<ReceiverStatus, Required<Omit<Ring, 'id'>>> = {
  open: { tone: 'good', label: 'Open' },
  covered: { tone: 'bad', label: 'Covered' },
  'out-of-bounds': { tone: 'bad', label: 'Out' },
  'behind-quarterback': { tone: 'bad', label: 'Behind' },
};

export const receiverRings = (record?: PlayRecord): Ring[] =>
  Object.entries(record?.receivers ?? {}).map(([id, status]) => ({ id, ...RINGS[status] }));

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
