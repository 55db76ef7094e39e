import type { ReactNode } from 'react';
import type { Card } from '../../../engine/combine/sheet';
import { rosterLabel, type Team } from '../../../rules/core';
import { Link, Select } from '../../components/controls';

type Player = Card['player'];
type Props = { readonly player: Player; readonly teams: readonly Team[]; onPick(player: Player): void };

const keyOf = (player: Player): string => (player ? JSON.stringify([player.team, player.id]) : '');

export function RosterPicker({ player, teams, onPick }: Props): ReactNode {
  const listed = teams.flatMap(({ name: team, roster }) =>
    (roster?.players ?? []).map((each) => ({ team, id: each.id, label: rosterLabel(each) })),
  );
  // One who has left his roster stays on the card until another is picked.
  const players = player && listed.every((each) => keyOf(each) !== keyOf(player)) ? [...listed, player] : listed;
  if (players.length === 0)
    return (
      <p className="muted">
        To put this base under a player, first give a <Link to="/teams">team</Link> its roster.
      </p>
    );
  return (
    <Select
      label="Player"
      value={keyOf(player)}
      onChange={(key) => onPick(players.find((each) => keyOf(each) === key))}
    >
      <option value="">Nobody</option>
      {[...new Set(players.map(({ team }) => team))].map((team) => (
        <optgroup key={team} label={team}>
          {players
            .filter((each) => each.team === team)
            .map((each) => (
              <option key={each.id} value={keyOf(each)}>
                {each.label}
              </option>
            ))}
        </optgroup>
      ))}
    </Select>
  );
}
