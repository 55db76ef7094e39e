import { z } from 'zod';
import type { Team } from '../../rules/core';
import { rosterSchema } from '../roster/roster';
import { checked } from '../text/fields';
import { color, label } from '../text/schemas';

export const TEAM_FORMAT = 'linejudge-team';
export const TEAM_VERSION = 2;

/** `numbers` holds jersey numbers by position, such as "quarterback", for a team that has no roster. */
export type SavedTeam = Team & { readonly numbers?: Readonly<Record<string, string>> };

const teamSchema = z.object({
  format: z.literal(TEAM_FORMAT),
  version: z.literal([1, TEAM_VERSION]),
  name: label.min(1),
  color,
  numbers: z.record(label, label).optional(),
  roster: rosterSchema.optional(),
});

/** A saved team, as a backup holds it. */
export const teamItemOf = (team: SavedTeam): object => ({ format: TEAM_FORMAT, version: TEAM_VERSION, ...team });

export function readTeamItem(item: unknown): SavedTeam {
  const { format: _format, version: _version, ...team } = checked(teamSchema, item, 'the team');
  return team;
}
