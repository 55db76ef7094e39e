import { useState, type FormEvent, type ReactNode } from 'react';
import { matchDaysOf, roundDaysOf, withdrawalOf } from '../../../engine/tournament/amendments';
import { isFree } from '../../../engine/tournament/free-schedule';
import type { Match } from '../../../engine/tournament/match';
import { seasonMatches } from '../../../engine/tournament/schedule';
import {
  gamesLeftFor,
  withMatchDate,
  withoutPairing,
  withPairing,
  withRoundDate,
  withSeasonEnded,
} from '../../../engine/tournament/season-changes';
import { teamNamer } from '../../../engine/tournament/team-names';
import { counted } from '../../../rules/core';
import { Dialog, Message, Select } from '../../components/controls';
import type { DialogProps } from './change';

type DayProps = {
  readonly label: string;
  readonly day: string;
  readonly required?: boolean;
  onChange(day: string): void;
};

function DayField({ label, day, required, onChange }: DayProps): ReactNode {
  return (
    <label className="field">
      {label}
      <input
        type="date"
        min="2000-01-01"
        max="2999-12-31"
        required={required}
        value={day}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

type DateFormProps = {
  readonly day?: string;
  /** The label of the button that takes the date away, where it can be. */
  readonly clearing?: string;
  readonly children?: ReactNode;
  onSave(day?: string): void;
};

function DateForm({ day: saved, clearing, children, onSave }: DateFormProps): ReactNode {
  const [day, setDay] = useState(saved ?? '');
  const save = (event: FormEvent): void => {
    event.preventDefault();
    onSave(day);
  };
  return (
    <form className="stack" onSubmit={save}>
      <DayField label="Date" required day={day} onChange={setDay} />
      <div className="row end">
        {children}
        {clearing && (
          <button type="button" onClick={() => onSave()}>
            {clearing}
          </button>
        )}
        <button className="primary">Save</button>
      </div>
    </form>
  );
}

export function RoundDateDialog({
  tournament,
  round,
  onChange,
  onClose,
}: DialogProps & { readonly round: number }): ReactNode {
  const day = roundDaysOf(tournament).get(round);
  return (
    <Dialog title={`Round ${round}`} onClose={onClose}>
      <DateForm
        day={day}
        clearing={day && 'No date'}
        onSave={(next) => onChange((stored) => withRoundDate(stored, round, next, Date.now()))}
      />
    </Dialog>
  );
}

export function MatchDateDialog({
  tournament,
  match,
  onChange,
  onClose,
}: DialogProps & { readonly match: Match }): ReactNode {
  const inSeason = match.stage === 'season';
  const hasRoundDay = inSeason && roundDaysOf(tournament).get(match.round ?? 0);
  return (
    <Dialog title={match.coaches.map(teamNamer(tournament.coaches)).join(' v ')} onClose={onClose}>
      <DateForm
        day={match.day}
        clearing={matchDaysOf(tournament).get(match.id) && (hasRoundDay ? 'Use the round’s date' : 'No date')}
        onSave={(day) => onChange((stored) => withMatchDate(stored, match, day, Date.now()))}
      >
        {isFree(tournament) && inSeason && !match.result && (
          <button
            type="button"
            className="danger"
            onClick={() => onChange((stored) => withoutPairing(stored, match, Date.now()))}
          >
            Take off the schedule
          </button>
        )}
      </DateForm>
    </Dialog>
  );
}

export function AddGameDialog({ tournament, onChange, onClose }: DialogProps): ReactNode {
  const season = seasonMatches(tournament);
  const nameOf = teamNamer(tournament.coaches);
  const available = tournament.coaches.filter(
    (coach) => !withdrawalOf(tournament, coach) && gamesLeftFor(tournament, coach, season) > 0,
  );
  const [ids, setIds] = useState(['', '']);
  const [day, setDay] = useState('');
  const [home, away] = ids.map((id) => available.find((coach) => coach.id === id));
  const save = (event: FormEvent): void => {
    event.preventDefault();
    if (home && away) onChange((stored) => withPairing(stored, [home, away], day, Date.now()));
  };
  return (
    <Dialog title="Add a game" onClose={onClose}>
      <form className="stack" onSubmit={save}>
        {['Home', 'Away'].map((label, side) => (
          <Select<string>
            key={label}
            label={label}
            value={ids[side]}
            options={available
              .filter(({ id }) => id !== ids[1 - side])
              .map((coach) => [
                coach.id,
                `${nameOf(coach)}, ${counted(gamesLeftFor(tournament, coach, season), 'game')} left`,
              ])}
            onChange={(id) => setIds(ids.with(side, id))}
          >
            <option value="">Choose a team</option>
          </Select>
        ))}
        <DayField label="Date, if it has one" day={day} onChange={setDay} />
        <Message tone="warning">{available.length < 2 && 'No two teams have a game left to arrange.'}</Message>
        <div className="row end">
          <button className="primary" disabled={!home || !away}>
            Add the game
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function EndSeasonDialog({ tournament, onChange, onClose }: DialogProps): ReactNode {
  return (
    <Dialog title="End the season?" onClose={onClose}>
      <p>
        Games that have not been played are called off, and{' '}
        {tournament.playoffPlaces > 0
          ? 'the playoffs are seeded from the standings'
          : 'the leader of the standings is champion'}
        . You can reopen the season.
      </p>
      <div className="row end">
        <button onClick={onClose}>Keep playing</button>
        <button className="primary" onClick={() => onChange((stored) => withSeasonEnded(stored, true, Date.now()))}>
          End it now
        </button>
      </div>
    </Dialog>
  );
}
