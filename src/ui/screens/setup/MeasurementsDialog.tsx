import { useState, type FormEvent, type ReactNode } from 'react';
import type { Measurements } from '../../../engine/record/types';
import type { Table } from '../../../engine/referee/types';
import { TYPICAL_FIELD } from '../../components/board/scene';
import { Choice, Dialog, Message } from '../../components/controls';
import { loadSetup, saveSetup } from '../../platform/settings/saved-setup';
import {
  BASE_SIZES,
  BOARD_SIZES,
  convertTyped,
  readTyped,
  SIZES,
  toTyped,
  type SizeName,
  type Unit,
} from '../../platform/settings/typed-measurements';
import { messageOf } from '../../platform/state';
import { session } from '../../session/camera/session';
import styles from './setup.module.css';

type Props = { readonly table?: Table; readonly onSave: (kept: boolean) => void; readonly onClose: () => void };

const UNITS = [
  ['in', 'Inches'],
  ['mm', 'Millimeters'],
] as const;

const MAIN_SIZES = [...BOARD_SIZES.slice(0, 2), ...BASE_SIZES.slice(0, 2), 'cameraHeightMm'] as const;
const FINER_SIZES = [...BOARD_SIZES.slice(2), ...BASE_SIZES.slice(2)];

export function MeasurementsDialog({ table, onSave, onClose }: Props): ReactNode {
  const [opening] = useState(() => {
    const { unit } = loadSetup().setup;
    return { unit, typed: toTyped(session.measurements(), unit) };
  });
  const [{ unit, typed }, setForm] = useState(opening);
  const [problem, setProblem] = useState<string>();
  const seen = toTyped({ board: table?.board, base: table?.base, cameraHeightMm: table?.camera.eye.heightMm }, unit);

  function keep(measurements: Measurements): void {
    session.remeasure(measurements);
    onSave(saveSetup({ unit, measurements }));
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    try {
      keep(readTyped(typed, unit, table ?? TYPICAL_FIELD));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const inputs = (names: readonly SizeName[]): ReactNode => (
    <div className={`two-columns ${styles.sizes}`}>
      {names.map((name) => (
        <label key={name} className="field">
          {SIZES[name].label}
          <input
            inputMode="decimal"
            autoComplete="off"
            value={typed[name] ?? ''}
            placeholder={seen[name] && `about ${Number(Number(seen[name]).toPrecision(3))}`}
            onChange={({ target }) => setForm({ unit, typed: { ...typed, [name]: target.value } })}
          />
        </label>
      ))}
    </div>
  );

  return (
    <Dialog title="Measurements" onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <p className="muted">
          Whatever you leave blank is worked out from the picture. This device remembers the rest.
        </p>
        <Choice<Unit>
          label="Unit"
          options={UNITS}
          value={unit}
          onChange={(to) => setForm({ unit: to, typed: convertTyped(typed, unit, to) })}
        />
        {inputs(MAIN_SIZES)}
        <details>
          <summary>Finer measurements</summary>
          {inputs(FINER_SIZES)}
        </details>
        <Message tone="error">{problem}</Message>
        <div className="row end">
          <button type="button" className="quiet" onClick={() => keep({})}>
            Forget them all
          </button>
          <button className="primary">Save</button>
        </div>
      </form>
    </Dialog>
  );
}
