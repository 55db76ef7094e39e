import { useState, type ReactNode } from 'react';
import { MOST_SHEET_BYTES, sheetsOfFile } from '../../../engine/text/rows';
import { coachListOf, type CoachList, type ListReading } from '../../../engine/tournament/coach-list/list';
import { withText, type CoachSheet } from '../../../engine/tournament/coach-list/sheet';
import { divisionsOf } from '../../../engine/tournament/tournament';
import { counted } from '../../../rules/core';
import { FileButton, Message } from '../../components/controls';
import { messageOf } from '../../platform/state';
import { SheetRows, Tick } from './SheetRows';
import styles from './coach-list.module.css';

type Props = {
  readonly list: CoachList;
  readonly reading: ListReading;
  readonly onChange: (list: CoachList) => void;
};

function Count({ coaches, leftOut, notes, sheets }: ListReading): ReactNode {
  if (sheets.every(({ columns }) => columns.length === 0)) return null;
  const divisions = coaches.length > 0 ? ` in ${counted(divisionsOf(coaches).length, 'division')}` : '';
  return (
    <Message tone={leftOut.length > 0 || coaches.length === 0 ? 'warning' : 'good'}>
      <strong className={styles.count}>
        {counted(coaches.length, 'coach', 'coaches')}
        {divisions}. {leftOut.length > 0 ? 'Left out:' : 'No row is left out.'}
      </strong>
      {[...leftOut, ...notes].map((text, at) => (
        <p key={at} className={at < leftOut.length ? undefined : 'muted'}>
          {text}
        </p>
      ))}
    </Message>
  );
}

function SheetText({ sheet, onChange }: { readonly sheet: CoachSheet; onChange(sheet: CoachSheet): void }): ReactNode {
  return (
    <label className="field">
      {sheet.name ? `The sheet “${sheet.name}”` : 'Coaches, one to a line'}
      <textarea
        rows={6}
        value={sheet.text}
        spellCheck={false}
        placeholder="Coach, team, division"
        onChange={({ target }) => onChange(withText(sheet, target.value))}
      />
    </label>
  );
}

/** The list as it was typed or opened, how it is being read, and whom that gives. */
export function CoachListField({ list, reading, onChange }: Props): ReactNode {
  const [fileFault, setFileFault] = useState<string>();
  const isWorkbook = list.sheets.length > 1;
  const change = (next: CoachList): void => {
    setFileFault(undefined);
    onChange(next);
  };
  const open = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.slice(0, MOST_SHEET_BYTES + 1).arrayBuffer());
    change(coachListOf(await sheetsOfFile(bytes)));
  };
  const changeSheet = (at: number) => (sheet: CoachSheet) => change({ ...list, sheets: list.sheets.with(at, sheet) });
  return (
    <>
      {!isWorkbook && <SheetText sheet={list.sheets[0]} onChange={changeSheet(0)} />}
      <div className="row spread">
        <p className="muted">
          {isWorkbook
            ? 'Tick each sheet that lists coaches.'
            : 'Type them, or paste from a spreadsheet. Team and division are optional.'}
        </p>
        <FileButton
          accept=".csv,.tsv,.txt,.xlsx,text/csv,text/plain"
          onFile={(file) => open(file).catch((error: unknown) => setFileFault(`${file.name}: ${messageOf(error)}`))}
        >
          Open a spreadsheet
        </FileButton>
      </div>
      <Message tone="error">{fileFault}</Message>
      {list.sheets.map((sheet, at) => {
        const rows = <SheetRows key={at} sheet={sheet} reading={reading.sheets[at]} onChange={changeSheet(at)} />;
        if (!isWorkbook) return rows;
        return (
          <section key={at} className={`stack tight ${styles.sheet}`} aria-label={`Sheet ${sheet.name}`}>
            <Tick checked={sheet.isUsed} onChange={(isUsed) => changeSheet(at)({ ...sheet, isUsed })}>
              <h3>{sheet.name}</h3>
              <span className="muted">{counted(reading.sheets[at].entrants.length, 'name')}</span>
            </Tick>
            {sheet.isUsed && (
              <>
                {rows}
                <details>
                  <summary>Correct or add a row</summary>
                  <SheetText sheet={sheet} onChange={changeSheet(at)} />
                </details>
              </>
            )}
          </section>
        );
      })}
      {list.sheets.filter(({ isUsed }) => isUsed).length > 1 && (
        <Tick
          checked={list.sheetsAreDivisions}
          onChange={(sheetsAreDivisions) => change({ ...list, sheetsAreDivisions })}
        >
          Each sheet is a division or conference of its own
        </Tick>
      )}
      <Count {...reading} />
      <Message tone="warning">{reading.fault}</Message>
    </>
  );
}
