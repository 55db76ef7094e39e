import { useMemo, useState, type ReactNode } from 'react';
import { withLineUpsFilled } from '../../../engine/roster/line-ups';
import { listedPositions } from '../../../engine/roster/listed-positions';
import { readPlayerList, type PlayerList } from '../../../engine/roster/player-list';
import { withPlayers } from '../../../engine/roster/roster';
import { MOST_SHEET_BYTES, sheetsOfFile, type Sheet } from '../../../engine/text/rows';
import { counted, type Roster } from '../../../rules/core';
import { FileButton, Message, Select } from '../../components/controls';
import { messageOf } from '../../platform/state';
import type { RosterProps } from './roster-props';
import styles from './teams.module.css';

const MOST_LEFT_OUT_SHOWN = 10;

type Reading = PlayerList & { readonly known: number; readonly fault?: string };

function readingOf(text: string, roster: Roster): Reading {
  try {
    const list = readPlayerList(text);
    const added = withPlayers(roster, list.players).players.length - roster.players.length;
    return { ...list, known: list.players.length - added };
  } catch (error) {
    return { players: [], leftOut: [], known: 0, fault: messageOf(error) };
  }
}

function Understood({ players, leftOut, known }: Reading): ReactNode {
  return (
    <>
      {leftOut.length > 0 && (
        <Message tone="warning">
          {counted(leftOut.length, 'row is', 'rows are')} left out.
          <ul>
            {leftOut.slice(0, MOST_LEFT_OUT_SHOWN).map(({ row, text, reason }) => (
              <li key={row}>
                Row {row}, “{text}”: {reason}
              </li>
            ))}
          </ul>
        </Message>
      )}
      {known > 0 && (
        <Message>{counted(known, 'player is', 'players are')} on the roster already, and will be updated.</Message>
      )}
      {players.length > 0 && (
        <table className={`data-table ${styles.understood}`} aria-label="What was understood">
          <thead>
            <tr>
              <th>No.</th>
              <th>Name</th>
              <th>Position</th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ number, name, position }, at) => (
              <tr key={at}>
                <td>{number}</td>
                <td>{name}</td>
                <td>
                  {position}
                  {position && listedPositions(position).length === 0 && <span className="muted"> (not known)</span>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** A typed, pasted or opened list, with what was made of it, before any of it joins the roster. */
export function AddPlayers({ roster, edit }: RosterProps): ReactNode {
  const [text, setText] = useState('');
  const [file, setFile] = useState<{ sheets: readonly Sheet[]; at: number; fault?: string }>();
  const reading = useMemo(() => readingOf(text, roster), [text, roster]);
  const count = reading.players.length;

  function show(sheets: readonly Sheet[], at: number): void {
    setFile({ sheets, at });
    setText(sheets[at].text);
  }
  async function open(opened: File): Promise<void> {
    try {
      show(await sheetsOfFile(new Uint8Array(await opened.slice(0, MOST_SHEET_BYTES + 1).arrayBuffer())), 0);
    } catch (error) {
      setFile({ sheets: [], at: 0, fault: `${opened.name}: ${messageOf(error)}` });
    }
  }
  async function add(): Promise<void> {
    if (!(await edit((saved) => withLineUpsFilled(withPlayers(saved, reading.players), saved)))) return;
    setText('');
    setFile(undefined);
  }
  return (
    <section className="panel stack" aria-label="Add players">
      <label className="field">
        Players, one to a line
        <textarea
          rows={roster.players.length > 0 ? 4 : 8}
          value={text}
          placeholder={'12 Name QB\n22 Name RB\n#80 Name'}
          spellCheck={false}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <p className="muted">Type them, or paste from a spreadsheet. Positions are optional, and fill in the line-ups.</p>
      <div className="row fill">
        <FileButton accept=".csv,.tsv,.txt,.xlsx,text/csv,text/plain" onFile={(opened) => void open(opened)}>
          Open a file
        </FileButton>
        <button className="primary" disabled={count === 0} onClick={() => void add()}>
          {count > 0 ? `Add ${counted(count, 'player')}` : 'Add players'}
        </button>
      </div>
      {file && file.sheets.length > 1 && (
        <Select
          label="Sheet"
          options={file.sheets.map(({ name }, at) => [at, name])}
          value={file.at}
          onChange={(at) => show(file.sheets, at)}
        />
      )}
      <Message tone="error">{reading.fault ?? file?.fault}</Message>
      <Understood {...reading} />
    </section>
  );
}
