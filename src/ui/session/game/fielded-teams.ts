import type { Team } from '../../../rules/core';
import { isPlayedOnField } from '../../../rules/rulebooks';
import { findTeam, updateTeam } from '../../platform/storage/teams';

export const SIDES = [
  { label: 'Home', color: '#e5484d' },
  { label: 'Away', color: '#3d8bff' },
] as const;

/** A team as a new game's header holds it: for football, with a copy of its roster, which later edits cannot reach. */
export async function fielded({ name, color }: Team, rulebook: string): Promise<Team> {
  // A game can be played where nothing can be stored.
  const saved = isPlayedOnField(rulebook) ? await findTeam(name).catch(() => undefined) : undefined;
  return saved?.roster?.players.length ? { name, color, roster: saved.roster } : { name, color };
}

export async function remember({ name, color }: Team): Promise<void> {
  if (!SIDES.some(({ label }) => label === name))
    await updateTeam({ name, color }, (saved) => ({ ...saved, name, color }));
}
