import { useEffect, useState, type ReactNode } from 'react';
import { capitalized } from '../../../rules/core';
import { Dialog, Message } from '../../components/controls';
import { CLICKER_KEYS, clickerKeyOf, teachKey, type ClickerKey } from '../../platform/settings/clicker-keys';
import { prefer } from '../../platform/settings/preferences';

/** Clickers differ in the keys they send, so any key can be taught any meaning. */
export function ClickerDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [teaching, setTeaching] = useState<ClickerKey>();
  const [heard, setHeard] = useState('Press a button on the clicker to see what it does.');
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (['Tab', 'Shift', 'Control', 'Alt', 'Meta'].includes(event.key)) return;
      if (teaching) teachKey(event.key, teaching);
      if (teaching || !['Enter', ' ', 'Escape'].includes(event.key)) event.preventDefault();
      const meaning = clickerKeyOf(event.key);
      setHeard(meaning ? `That button is ${capitalized(meaning)}.` : 'That button does nothing yet.');
      setTeaching(undefined);
    };
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, [teaching]);
  return (
    <Dialog title="Clicker keys" onClose={onClose}>
      <p>
        Next and Previous move through the choices, Confirm takes the one shown, and Undo goes back. To give a button
        another job, tap the job and then press the button.
      </p>
      <div className="row">
        {CLICKER_KEYS.map((key) => (
          <button key={key} aria-pressed={key === teaching} onClick={() => setTeaching(key)}>
            {key}
          </button>
        ))}
        <button className="quiet" onClick={() => prefer({ keys: {} })}>
          Reset
        </button>
      </div>
      <Message>{teaching ? `Press the button for ${capitalized(teaching)}.` : heard}</Message>
    </Dialog>
  );
}
