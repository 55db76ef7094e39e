import type { Team } from '../../../rules/core';
import { findTeam, updateTeam } from '../../platform/storage/teams';

type Numbers = Readonly<Record<string, string>>;

const byTeam = new Map<string, Numbers>();

// Numbers are a nicety: where storage fails they last until the page closes, and the game's own notice says why.
const ignore = (): void => {};

/** Jersey numbers by position. They are kept with the saved team. */
export const jerseys = {
  of({ name }: Team): Numbers {
    if (!byTeam.has(name)) {
      byTeam.set(name, {});
      findTeam(name).then((saved) => byTeam.set(name, { ...saved?.numbers, ...byTeam.get(name) }), ignore);
    }
    return byTeam.get(name)!;
  },
  set(team: Team, position: string, number: string): void {
    const numbers = { ...jerseys.of(team), [position]: number };
    byTeam.set(team.name, numbers);
    updateTeam(team, (saved) => ({ ...saved, numbers })).catch(ignore);
  },
};
