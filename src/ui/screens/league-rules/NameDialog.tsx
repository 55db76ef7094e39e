import { useState, type FormEvent, type ReactNode } from 'react';
import { MOST_RULES_NAME_LETTERS } from '../../../engine/league/league-rules';
import { Dialog, Message } from '../../components/controls';
import { messageOf } from '../../platform/state';

type Props = {
  readonly name: string;
  readonly confirm: string;
  /** Rejects with why the name cannot be used. */
  readonly onName: (name: string) => Promise<void>;
  readonly onClose: () => void;
};

export function NameDialog({ name, confirm, onName, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState(name);
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  function submit(event: FormEvent): void {
    event.preventDefault();
    setBusy(true);
    onName(typed.trim()).then(onClose, (error: unknown) => {
      setFault(messageOf(error));
      setBusy(false);
    });
  }
  return (
    <Dialog title="Name the rules" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label className="field">
          Name, such as your league’s
          <input
            value={typed}
            maxLength={MOST_RULES_NAME_LETTERS}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Message tone="error">{fault}</Message>
        <button className="primary" disabled={isBusy || !typed.trim()}>
          {confirm}
        </button>
      </form>
    </Dialog>
  );
}
