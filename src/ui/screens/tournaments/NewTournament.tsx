import { useMemo, useRef, useState, type ReactNode } from 'react';
import { coachListOf, readCoachList } from '../../../engine/tournament/coach-list/list';
import {
  createTournament,
  divisionsOf,
  MOST_NAME_LETTERS,
  playoffSizesFor,
  type Coach,
  type League,
  type Tournament,
} from '../../../engine/tournament/tournament';
import { Choice, Select } from '../../components/controls';
import { listLeagueRules } from '../../platform/storage/league-rules';
import { newId } from '../../platform/storage/new-id';
import { useStored } from '../../platform/storage/use-stored';
import { CoachListField } from './CoachListField';
import { rulesChosen, RulesField, ScheduleField, usualRulesChoice } from './SeasonFormat';
import styles from './tournament.module.css';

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

/** `onCreate` resolves with whether the tournament was made and saved. */
type Props = { readonly onCreate: (making: Promise<Tournament>) => Promise<boolean> };

export function NewTournament({ onCreate }: Props): ReactNode {
  const [name, setName] = useState('');
  const [list, setList] = useState(() => coachListOf([{ name: '', text: '' }]));
  const [season, setSeason] = useState<'6' | '8'>('6');
  const [places, setPlaces] = useState('');
  const [league, setLeague] = useState<League>();
  const [chosenRules, setChosenRules] = useState<string>();
  const savedRules = useStored(listLeagueRules).value ?? [];
  const rulesChoice = chosenRules ?? usualRulesChoice(savedRules, league);
  const isSubmitted = useRef(false);
  const reading = useMemo(() => readCoachList(list, league), [list, league]);
  const { coaches, fault } = reading;
  const sizes = [...playoffSizesFor(coaches).map(String).slice(0, 4), '0'];
  const size = sizes.includes(places) ? places : sizes[0];
  const isReady = coaches.length > 0 && !fault;

  const move = (coach: Coach, division: string): void =>
    setList({ ...list, moves: new Map(list.moves).set(coach.name, division) });
  async function create(): Promise<void> {
    if (isSubmitted.current) return;
    const making = rulesChosen(rulesChoice, savedRules).then((rules) =>
      createTournament({
        id: newId(),
        name,
        entrants: coaches,
        seasonGames: !league && season === '8' ? 8 : 6,
        league,
        rules,
        playoffPlaces: Number(size),
      }),
    );
    isSubmitted.current = true;
    // Only a failure opens the form to another try.
    isSubmitted.current = await onCreate(making);
  }
  return (
    <section className="panel stack" aria-label="New tournament">
      <h2>New tournament or season</h2>
      <label className="field">
        Name
        <input
          value={name}
          placeholder="Tournament"
          maxLength={MOST_NAME_LETTERS}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <ScheduleField league={league} onChange={setLeague} />
      <RulesField saved={savedRules} choice={rulesChoice} onChange={setChosenRules} />
      <CoachListField list={list} reading={reading} onChange={setList} />
      <Divisions coaches={coaches} onMove={move} />
      {isReady && (
        <div className="cards">
          {!league && divisionsOf(coaches).length > 1 && (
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
            options={sizes.map((each) => [each, each === '0' ? 'None' : each] as const)}
            value={size}
            onChange={setPlaces}
          />
        </div>
      )}
      <button className="primary big" disabled={!isReady} onClick={create}>
        {league?.schedule === 'free' ? 'Start the season' : 'Draw up the schedule'}
      </button>
    </section>
  );
}
