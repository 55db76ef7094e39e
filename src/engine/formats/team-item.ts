import { z } from 'zod';
import type { Team } from '../../rules/core';
import { checked } from '../text/fields';
import { color, label } from '../text/schemas';

export const TEAM_FORMAT = 'linejudge-team';
export const TEAM_VERSION = 1;

/** `numbers` holds jersey numbers by position, such as "quarterback". */
export type SavedTeam = Team & { readonly numbers?: Readonly<Record<string, string>> };

const teamSchema = z.object({
  format: z.literal(TEAM_FORMAT),
  version: z.literal(TEAM_VERSION),
  name: label.min(1),
  color,
  numbers: z.record(label, label).optional(),
});

/** A saved team, as a backup holds it. */
export const teamItemOf = (team: SavedTeam): object => ({ format: TEAM_FORMAT, version: TEAM_VERSION, ...team });

export function readTeamItem(item: unknown): SavedTeam {
  const { format: _format, version: _version, ...team } = checked(teamSchema, item, 'the team');
  return team;
}
