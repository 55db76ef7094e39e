import { byKeys, groupedBy } from './ordering';
import type { Amendment, Coach, Tournament } from './tournament';

export type AmendmentOf<Kind extends Amendment['kind']> = Extract<Amendment, { kind: Kind }>;

/** What an amendment is about. Only the latest word on each subject is kept. */
export function subjectOf(amendment: Amendment): string {
  switch (amendment.kind) {
    case 'round-date':
      return `date of round ${amendment.round}`;
    case 'match-date':
      return `date of match ${amendment.match}`;
    case 'pairing':
      return `pairing ${amendment.coaches.toSorted().join(' ')} ${amendment.meeting}`;
    case 'withdrawal':
      return `withdrawal of ${amendment.coach}`;
    case 'end':
      return 'end';
  }
}

/** The same text for equal records, in whatever order their fields were written. */
const spelled = (record: object): string => JSON.stringify(record, Object.keys(record).sort());

/** The one of each group that sorts first, in the order of the groups' keys. */
function firstOfEach<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  order: (a: Item, b: Item) => number,
): Item[] {
  const groups = groupedBy(items, keyOf);
  return [...groups.keys()].sort().map((key) => groups.get(key)!.toSorted(order)[0]);
}

const latestFirst = byKeys((amendment: Amendment) => [-amendment.at, spelled(amendment)]);
const earliestFirst = byKeys((coach: Coach) => [coach.enteredAt ?? 0, spelled(coach)]);

export const isLate = ({ enteredAt }: Coach): boolean => enteredAt !== undefined;

/** Takes in late entries and amendments. The outcome is the same in whatever order and however often they come. */
export function amended(tournament: Tournament, more: Partial<Pick<Tournament, 'coaches' | 'amendments'>>): Tournament {
  const first = tournament.coaches.filter((coach) => !isLate(coach));
  const late = firstOfEach(
    [...tournament.coaches, ...(more.coaches ?? [])].filter(isLate),
    ({ id }) => id,
    earliestFirst,
  );
  const amendments = firstOfEach(
    [...(tournament.amendments ?? []), ...(more.amendments ?? [])],
    subjectOf,
    latestFirst,
  );
  const next = {
    ...tournament,
    coaches: [...first, ...late.sort(earliestFirst)],
    ...(amendments.length > 0 && { amendments }),
  };
  const planOf = (each: Tournament): string => [...each.coaches, ...(each.amendments ?? [])].map(spelled).join();
  return planOf(next) === planOf(tournament) ? tournament : next;
}

/** Those of a kind that have not been undone. */
export const inForce = <Kind extends Amendment['kind']>(
  { amendments = [] }: Tournament,
  kind: Kind,
): AmendmentOf<Kind>[] =>
  amendments.filter((amendment): amendment is AmendmentOf<Kind> => amendment.kind === kind && !amendment.undone);

export const withdrawalOf = (tournament: Tournament, { id }: Coach): AmendmentOf<'withdrawal'> | undefined =>
  inForce(tournament, 'withdrawal').find(({ coach }) => coach === id);

/** The withdrawals that bear on the regular season, by coach. One made in the playoffs must leave the seeds alone. */
export const seasonWithdrawalsOf = (tournament: Tournament): Map<string, AmendmentOf<'withdrawal'>> =>
  new Map(inForce(tournament, 'withdrawal').flatMap((each) => (each.inPlayoffs ? [] : [[each.coach, each]])));

/** When the organizer ended the regular season with games still to play. */
export const endedAt = (tournament: Tournament): number | undefined => inForce(tournament, 'end').at(0)?.at;

export const roundDaysOf = (tournament: Tournament): Map<number, string | undefined> =>
  new Map(inForce(tournament, 'round-date').map(({ round, day }) => [round, day]));

export const matchDaysOf = (tournament: Tournament): Map<string, string | undefined> =>
  new Map(inForce(tournament, 'match-date').map(({ match, day }) => [match, day]));

/** What another copy changed besides results, in sentences. */
export function newsBetween(before: Tournament, after: Tournament): string[] {
  const known = new Set(before.amendments?.map(spelled));
  const fresh = (after.amendments ?? []).filter((amendment) => !known.has(spelled(amendment)));
  const entered = after.coaches.filter(({ id }) => !before.coaches.some((coach) => coach.id === id));
  const sentences = fresh.map((amendment) => {
    if (amendment.kind === 'end') return amendment.undone ? 'The season is open again.' : 'The season has been ended.';
    if (amendment.kind !== 'withdrawal') return 'The schedule has been brought up to date.';
    const name = after.coaches.find(({ id }) => id === amendment.coach)?.name;
    return amendment.undone ? `${name} is back in.` : `${name} has withdrawn.`;
  });
  return [...entered.map(({ name }) => `${name} has entered.`), ...new Set(sentences)];
}
