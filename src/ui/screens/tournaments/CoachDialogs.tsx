import { useState, type FormEvent, type ReactNode } from 'react';
import { seasonWithdrawalsOf } from '../../../engine/tournament/amendments';
import { gamesOf, isFree } from '../../../engine/tournament/free-schedule';
import { isOpen } from '../../../engine/tournament/match';
import { seasonMatches } from '../../../engine/tournament/schedule';
import {
  faultInEntry,
  havePlayoffsBegun,
  withLateEntry,
  withoutWithdrawal,
  withWithdrawal,
} from '../../../engine/tournament/season-changes';
import { divisionsOf, MOST_NAME_LETTERS, type Coach } from '../../../engine/tournament/tournament';
import { counted } from '../../../rules/core';
import { Choice, Dialog, Message, Select } from '../../components/controls';
import type { DialogProps } from './change';

export function LateEntryDialog({ tournament, onChange, onClose }: DialogProps): ReactNode {
  const divisions = divisionsOf(tournament.coaches);
  const [smallest] = divisions.toSorted((a, b) => a.coaches.length - b.coaches.length);
  const [entrant, setEntrant] = useState({ name: '', team: '', division: smallest.name });
  const fault = entrant.name.trim() && faultInEntry(tournament, entrant);
  const save = (event: FormEvent): void => {
    event.preventDefault();
    onChange((stored) => withLateEntry(stored, entrant, Date.now()));
  };
  const textField = (field: 'name' | 'team', label: string): ReactNode => (
    <label className="field">
      {label}
      <input
        value={entrant[field]}
        maxLength={MOST_NAME_LETTERS}
        onChange={({ target }) => setEntrant({ ...entrant, [field]: target.value })}
      />
    </label>
  );
  return (
    <Dialog title="Late entry" onClose={onClose}>
      <form className="stack" onSubmit={save}>
        {textField('name', 'Coach')}
        {textField('team', 'Team')}
        {divisions.length > 1 && (
          <Select
            label="Division"
            options={divisions.map(({ name }) => [name, name])}
            value={entrant.division}
            onChange={(division) => setEntrant({ ...entrant, division })}
          />
        )}
        <p className="muted">
          {isFree(tournament)
            ? 'The newcomer may play as many games as everyone else.'
            : `The newcomer gets make-up games against everyone in ${divisions.length > 1 ? 'that division' : 'the league'}. The rounds stay as they are.`}
        </p>
        <Message tone="warning">{fault}</Message>
        <div className="row end">
          <button className="primary" disabled={fault !== undefined}>
            Add the coach
          </button>
        </div>
      </form>
    </Dialog>
  );
}

type CoachProps = DialogProps & { readonly coach: Coach };

export function WithdrawDialog({ tournament, coach, onChange, onClose }: CoachProps): ReactNode {
  const [unplayed, setUnplayed] = useState<'forfeit' | 'cancel'>('forfeit');
  const season = seasonMatches(tournament);
  const played = gamesOf(
    coach,
    season.filter(({ result }) => result),
  );
  const open = gamesOf(coach, season.filter(isOpen));
  const inPlayoffs = havePlayoffsBegun(tournament);
  const canForfeit = !isFree(tournament) && !inPlayoffs && open > 0;
  const fate =
    canForfeit && unplayed === 'forfeit'
      ? 'forfeited, as a 0–0 win for the opponent'
      : 'canceled, with no win for anyone';
  const title =
    tournament.playoffPlaces > 0 ? 'gets no playoff place: it goes to the next in line' : 'cannot be champion';
  const consequences = inPlayoffs
    ? [
        'Every result stands, and so do the seeds.',
        `Any playoff game that ${coach.name} has still to play is forfeited.`,
      ]
    : [
        played > 0 && `${counted(played, 'played game')} will still count, with the players’ figures.`,
        open > 0 && `${counted(open, 'unplayed game')} will be ${fate}.`,
        `${coach.name} goes to the foot of the standings, and ${title}.`,
      ];
  return (
    <Dialog title={`Withdraw ${coach.name}?`} onClose={onClose}>
      {canForfeit && (
        <Choice
          label="Unplayed games are"
          options={[
            ['forfeit', 'Forfeited'],
            ['cancel', 'Canceled'],
          ]}
          value={unplayed}
          onChange={setUnplayed}
        />
      )}
      {consequences.map((text) => text && <p key={text}>{text}</p>)}
      <p className="muted">You can undo this under Coaches.</p>
      <div className="row end">
        <button onClick={onClose}>Keep in</button>
        <button
          className="danger"
          onClick={() => onChange((stored) => withWithdrawal(stored, coach, unplayed, Date.now()))}
        >
          Withdraw
        </button>
      </div>
    </Dialog>
  );
}

export function TakeBackDialog({ tournament, coach, onChange, onClose }: CoachProps): ReactNode {
  const changesSeeds = havePlayoffsBegun(tournament) && seasonWithdrawalsOf(tournament).has(coach.id);
  return (
    <Dialog title={`Take ${coach.name} back?`} onClose={onClose}>
      <p>The games that the withdrawal called off go back on the schedule.</p>
      <Message tone="warning">
        {changesSeeds &&
          'The playoffs have begun, and will be seeded again. Their results are set aside until the same teams meet in the same place.'}
      </Message>
      <div className="row end">
        <button onClick={onClose}>Leave out</button>
        <button className="primary" onClick={() => onChange((stored) => withoutWithdrawal(stored, coach, Date.now()))}>
          Take back
        </button>
      </div>
    </Dialog>
  );
}
