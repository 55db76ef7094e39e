import { useState, type ReactNode } from 'react';
import { MOST_SHEET_BYTES, rowsOfFile, rowsOfText } from '../../../engine/text/rows';
import { coachListText, readCoachList } from '../../../engine/tournament/coach-list';
import {
  createTournament,
  divisionsOf,
  faultIn,
  MOST_NAME_LETTERS,
  placeInDivisions,
  playoffSizesFor,
  type Coach,
  type Tournament,
} from '../../../engine/tournament/tournament';
import { Choice, FileButton, Message, Select } from '../../components/controls';
import { messageOf } from '../../platform/state';
import { newId } from '../../platform/storage/new-id';
import styles from './tournament.module.css';

function coachesIn(list: string): { coaches: Coach[]; fault?: string } {
  try {
    const coaches = list.trim() ? placeInDivisions(readCoachList(rowsOfText(list))) : [];
    return { coaches, fault: coaches.length > 0 ? faultIn(coaches) : undefined };
  } catch (error) {
    return { coaches: [], fault: messageOf(error) };
  }
}

type DivisionsProps = { readonly coaches: readonly Coach[]; readonly onMove: (coach: Coach, division: string) => void };

function Divisions({ coaches, onMove }: DivisionsProps): ReactNode {
  const divisions = divisionsOf(coaches).toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <div className="cards">
      {divisions.map((division) => (
        <section key={division.name} className={styles.divisionPreview} aria-label={division.name}>
          <h3>{division.name}</h3>
          {division.coaches.map((coach) => (
            <div key={coach.id} className="row spread">
              <span>
                {coach.name} <span className="muted">{coach.team}</span>
              </span>
              {divisions.length > 1 && (
                <Select<string> label={`Move ${coach.name}`} bare value="" onChange={(to) => onMove(coach, to)}>
                  <option value="">Move</option>
                  {divisions.map(({ name }) => name !== division.name && <option key={name}>{name}</option>)}
                </Select>
              )}
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}

/** The typed list is the only state: a spreadsheet is written into it, so that it can be put right by hand. */
export function NewTournament({ onCreate }: { readonly onCreate: (tournament: Tournament) => void }): ReactNode {
  const [name, setName] = useState('');
  const [list, setList] = useState('');
  const [fileFault, setFileFault] = useState<string>();
  const [season, setSeason] = useState<'6' | '8'>('6');
  const [places, setPlaces] = useState('');
  const { coaches, fault } = coachesIn(list);
  const sizes = playoffSizesFor(coaches).map(String).slice(0, 4);
  const isReady = coaches.length > 0 && !fault;

  const write = (text: string): void => {
    setList(text);
    setFileFault(undefined);
  };
  const take = async (file: File): Promise<void> => {
    const bytes = new Uint8Array(await file.slice(0, MOST_SHEET_BYTES + 1).arrayBuffer());
    write(coachListText(readCoachList(await rowsOfFile(bytes))));
  };
  const move = (moved: Coach, division: string): void =>
    write(coachListText(coaches.map((coach) => (coach === moved ? { ...coach, division } : coach))));
  const create = (): void =>
    onCreate(
      createTournament({
        id: newId(),
        name,
        entrants: coaches,
        seasonGames: season === '8' ? 8 : 6,
        playoffPlaces: Number(places),
      }),
    );
  return (
    <section className="panel stack" aria-label="New tournament">
      <h2>New tournament</h2>
      <label className="field">
        Name
        <input
          value={name}
          placeholder="Tournament"
          maxLength={MOST_NAME_LETTERS}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <label className="field">
        Coaches, one to a line
        <textarea
          rows={7}
          value={list}
          spellCheck={false}
          placeholder="Coach, team, division"
          onChange={({ target }) => write(target.value)}
        />
      </label>
      <div className="row spread">
        <p className="muted">Type them, or paste from a spreadsheet. Team and division are optional.</p>
        <FileButton
          accept=".csv,.tsv,.txt,.xlsx,text/csv,text/plain"
          onFile={(file) => take(file).catch((error: unknown) => setFileFault(`${file.name}: ${messageOf(error)}`))}
        >
          Open a spreadsheet
        </FileButton>
      </div>
      <Message tone="error">{fileFault}</Message>
      <Message tone="warning">{fault}</Message>
      <Divisions coaches={coaches} onMove={move} />
      {isReady && (
        <div className="cards">
          {divisionsOf(coaches).length > 1 && (
            <Choice
              label="Season"
              options={[
                ['6', 'In division'],
                ['8', 'Plus two across'],
              ]}
              value={season}
              onChange={setSeason}
            />
          )}
          <Choice
            label="Coaches in the playoffs"
            options={sizes.map((size) => [size, size] as const)}
            value={sizes.includes(places) ? places : sizes[0]}
            onChange={setPlaces}
          />
        </div>
      )}
      <button className="primary big" disabled={!isReady} onClick={create}>
        Draw up the schedule
      </button>
    </section>
  );
}
