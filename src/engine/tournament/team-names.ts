import { nameKey } from '../text/text';
import { isLate } from './amendments';
import { groupedBy } from './ordering';
import { MOST_NAME_LETTERS, type Coach } from './tournament';

const withCoach = ({ team, name }: Coach): string[] => (team ? [`${team} (${name})`] : []);

/**
 * Who is meant by each name: a coach's own comes before a team's, and a team's that two share means neither. A late entry
 * gets only what is still free, so that the games played before he came keep their coaches.
 */
function directoryOf(coaches: readonly Coach[]): Map<string, Coach | undefined> {
  const directory = new Map<string, Coach | undefined>();
  for (const wave of [coaches.filter((coach) => !isLate(coach)), ...coaches.filter(isLate).map((coach) => [coach])]) {
    for (const namesOf of [({ name }: Coach) => [name], ({ team }: Coach) => (team ? [team] : []), withCoach]) {
      const entries = wave.flatMap((coach) => namesOf(coach).map((name) => ({ key: nameKey(name), coach })));
      for (const [key, sharing] of groupedBy(entries, (entry) => entry.key))
        if (!directory.has(key)) directory.set(key, sharing.length === 1 ? sharing[0].coach : undefined);
    }
  }
  return directory;
}

/** Names a coach's side for a scoreboard: "Hawks", or "Hawks (Al)" where that would also fit another, or else "Al". */
export function teamNamer(coaches: readonly Coach[]): (coach: Coach) => string {
  const directory = directoryOf(coaches);
  return (coach) =>
    [coach.team ?? '', ...withCoach(coach)].find(
      (name) => name && name.length <= MOST_NAME_LETTERS && directory.get(nameKey(name))?.id === coach.id,
    ) ?? coach.name;
}

/** Finds the coaches of a game's teams. */
export function coachesFinder(
  coaches: readonly Coach[],
): (teams: readonly string[], matchId?: string) => (Coach | undefined)[] {
  const directory = directoryOf(coaches);
  return (teams, matchId) => {
    // Two tables may each have entered a coach with one team name. A season match's id says which of them played.
    const own = directoryOf(coaches.filter(({ id }) => matchId?.split('-').includes(id)));
    const found = teams.map((team) => own.get(nameKey(team)));
    return found.every(Boolean) && found[0] !== found[1] ? found : teams.map((team) => directory.get(nameKey(team)));
  };
}
