import type { ReactNode } from 'react';
import { HEADINGS, type Line, type LineUse } from '../../../engine/tournament/coach-list/lines';
import type { CoachSheet, SheetReading } from '../../../engine/tournament/coach-list/sheet';
import type { Role } from '../../../engine/tournament/coach-list/words';
import { Choice, Select } from '../../components/controls';
import styles from './coach-list.module.css';

const ROLES: readonly (readonly [Role, string])[] = [
  ['coach', 'Coach'],
  ['first', 'First name'],
  ['last', 'Last name'],
  ['team', 'Team'],
  ['division', 'Division'],
  ['conference', 'Conference'],
  ['unused', 'Not used'],
];

type TickProps = {
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
};

export function Tick({ onChange, children, ...input }: TickProps): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...input} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}

type LineProps = { readonly line: Line; readonly cell: string; readonly onUse: (use: LineUse) => void };

function LineCell({ line: { use, why, text, hasName }, cell, onUse }: LineProps): ReactNode {
  return (
    <div className={styles.line}>
      <Tick checked={use === 'coach'} disabled={!hasName} onChange={(isIn) => onUse(isIn ? 'coach' : 'out')}>
        <span>
          {cell}
          {why && <small>{why}</small>}
        </span>
      </Tick>
      {use !== 'coach' && why !== HEADINGS && (
        <button
          aria-label={`“${text}” is a division`}
          aria-pressed={use === 'division'}
          onClick={() => onUse(use === 'division' ? 'out' : 'division')}
        >
          Division
        </button>
      )}
    </div>
  );
}

type Props = {
  readonly sheet: CoachSheet;
  readonly reading: SheetReading;
  readonly onChange: (sheet: CoachSheet) => void;
};

/** A sheet's cells as they stand, with a menu over each column and a tick by each name. */
export function SheetRows({ sheet, reading, onChange }: Props): ReactNode {
  const { rows, columns, lines, keepsCommas, fillsDown } = reading;
  if (columns.length === 0) return null;
  const lineAt = new Map(lines.map((line) => [`${line.row} ${line.column}`, line]));
  const cellAt = (row: number, column: number): ReactNode => {
    const line = lineAt.get(`${row} ${column}`);
    if (!line) return rows[row][column];
    const onUse = (use: LineUse): void => onChange({ ...sheet, uses: { ...sheet.uses, [line.key]: use } });
    return <LineCell line={line} cell={rows[row][column]} onUse={onUse} />;
  };
  return (
    <>
      {keepsCommas !== undefined && (
        <Choice
          label="A comma"
          options={[
            ['parts', 'Starts the next column'],
            ['stays', 'Is part of the name'],
          ]}
          value={keepsCommas ? 'stays' : 'parts'}
          onChange={(value) => onChange({ ...sheet, keepsCommas: value === 'stays', roles: {} })}
        />
      )}
      <div className={styles.window}>
        <table className={styles.cells} aria-label={sheet.name ? `Rows of ${sheet.name}` : 'Rows of the list'}>
          <thead>
            <tr>
              <th scope="col">Row</th>
              {columns.map(({ at, role }) => (
                <th key={at} scope="col">
                  <Select
                    label={`Column ${at + 1}`}
                    bare
                    options={ROLES}
                    value={role}
                    onChange={(chosen) => onChange({ ...sheet, roles: { ...sheet.roles, [at]: chosen } })}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(
              (cells, row) =>
                cells.some(Boolean) && (
                  <tr key={row}>
                    <th scope="row">{row + 1}</th>
                    {columns.map(({ at, isRead }) => (
                      <td key={at} className={isRead ? undefined : 'muted'}>
                        {cellAt(row, at)}
                      </td>
                    ))}
                  </tr>
                ),
            )}
          </tbody>
        </table>
      </div>
      {fillsDown !== undefined && (
        <Tick checked={fillsDown} onChange={(fills) => onChange({ ...sheet, fillsDown: fills })}>
          A coach with no division is in the one above
        </Tick>
      )}
    </>
  );
}
