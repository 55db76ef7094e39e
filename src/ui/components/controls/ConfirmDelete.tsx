import type { ReactNode } from 'react';
import { Dialog } from './Dialog';

type Props = {
  readonly what: string;
  readonly onDelete: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
};

export function ConfirmDelete({ what, onDelete, onClose, children }: Props): ReactNode {
  const confirm = (): void => {
    onClose();
    onDelete();
  };
  return (
    <Dialog title={`Delete ${what}?`} onClose={onClose}>
      <p>{children}</p>
      <div className="row end">
        <button type="button" onClick={onClose}>
          Keep it
        </button>
        <button type="button" className="danger" onClick={confirm}>
          Delete
        </button>
      </div>
    </Dialog>
  );
}
