import type { ReactNode } from 'react';
import type { Damage } from '../../../engine/formats/damage';
import { Message } from '../../components/controls';

type Props = { readonly damage: Damage; readonly onDelete: () => void };

/** Stands in a list for a game or tournament that cannot be shown. */
export const DamageNotice = ({ damage: { title, reason }, onDelete }: Props): ReactNode => (
  <Message tone="warning" action={<button onClick={onDelete}>Delete</button>}>
    <p>
      <strong>{title}</strong> is damaged and cannot be opened. Import an earlier backup to put it right.
    </p>
    <small className="muted">{reason}</small>
  </Message>
);
