import type { Team } from '../../../rules/core';
import { findTeam, saveTeam } from '../../platform/storage/teams';

export const SIDES = [
  { label: 'Home', color: '#e5484d' },
  { label: 'Away', color: '#3d8bff' },
] as const;

/** A team as a new game's header holds it. */
export const fielded = async ({ name, color }: Team, _rulebook: string): Promise<Team> => ({ name, color });

export async function remember(team: Team): Promise<void> {
  if (!SIDES.some(({ label }) => label === team.name)) await saveTeam({ ...(await findTeam(team.name)), ...team });
}
