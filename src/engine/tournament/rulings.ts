import { amended } from './amendments';
import { isFree, pairingOf, possibleMatches } from './free-schedule';
import { claimIn, claimsOf, sourceIdOf, type Source } from './ledger';
import { idsOf, type Match } from './match';
import { isTypedAs, place, placeWith } from './placement';
import { matchesOf } from './playoffs';
import { questionsOf, type Question } from './questions';
import { canEnd, PLAYOFF_RULE, scoreText } from './score';
import type { Claim, Score, Tournament } from './tournament';

// What an organizer decides. Each takes the match or question as it was shown, and refuses if it has changed since.

const NOT_SAVED = 'Your change was not saved.';

function shownOf(match: Match): string {
  const claim = match.result && claimIn(match.result);
  return JSON.stringify([match.id, idsOf(match).toSorted(), claim?.score, claim?.game?.id]);
}

function checkUnchanged(tournament: Tournament, shown: Match): void {
  const match = [...matchesOf(tournament), ...possibleMatches(tournament, [idsOf(shown)])].find(
    ({ id }) => id === shown.id,
  );
  if (match && shownOf(match) === shownOf(shown)) return;
  const names = (match ?? shown).coaches.map(({ name }) => name);
  if (!match || !idsOf(match).every((id) => idsOf(shown).includes(id)))
    throw new Error(`Another tab has changed who plays in this match. ${NOT_SAVED}`);
  const change = match.result ? `the result is ${scoreText(names, match.result)}` : 'the result has been cleared';
  throw new Error(`Another tab got there first: ${change}. ${NOT_SAVED}`);
}

/** Later than every ruling that it could undo, even where another device's clock runs ahead. */
export const stampFor = (tournament: Tournament, now: number): number =>
  [
    ...claimsOf(tournament).map(({ ruledAt = 0 }) => ruledAt),
    ...(tournament.amendments ?? []).map(({ at }) => at),
    ...tournament.coaches.flatMap(({ enteredAt }) => enteredAt ?? []),
  ].reduce((stamp, earlier) => Math.max(stamp, earlier + 1), now);

const ruled = (claims: readonly Claim[], ruling: Pick<Claim, 'match' | 'ruledAt' | 'cleared'>): Claim[] =>
  claims.map((claim) => ({ ...claim, ...ruling }));

/** Clears all that speaks for a match, and counts `chosen` there if there is one. */
function rule(tournament: Tournament, match: Match, chosen: Claim | undefined, now: number): Tournament {
  checkUnchanged(tournament, match);
  if (chosen?.score && !canEnd(match.stage, chosen.score)) throw new Error(PLAYOFF_RULE);
  const { ledger, counted, sourcesFor } = place(tournament);
  const chosenId = chosen && sourceIdOf(chosen);
  const speaksForMatch = ({ id, match: named, claims }: Source): boolean => {
    const at = counted.get(id)?.id ?? named;
    // The file of a typed result would otherwise count as another game once that result was gone.
    return at ? at === match.id : !!match.result && isTypedAs(claimIn(match.result), claims[0]);
  };
  const others = sourcesFor(match).filter((source) => source.id !== chosenId && speaksForMatch(source));
  const ruling = { match: match.id, ruledAt: stampFor(tournament, now) };
  // In a free season, a match that lost its result would otherwise leave the schedule.
  const kept =
    isFree(tournament) && match.stage === 'season'
      ? amended(tournament, { amendments: [pairingOf(match, ruling.ruledAt)] })
      : tournament;
  return placeWith(kept, [
    ...others.flatMap(({ claims }) => ruled(claims, { ...ruling, cleared: true })),
    ...(chosen ? ruled(ledger.get(chosenId!)?.claims ?? [chosen], { ...ruling, cleared: false }) : []),
  ]).tournament;
}

/** Types a result in. `now` is in milliseconds since 1970. */
export const withResult = (tournament: Tournament, match: Match, score: Score, now: number): Tournament =>
  rule(tournament, match, { match: match.id, coaches: idsOf(match), score }, now);

export const withoutResult = (tournament: Tournament, match: Match, now: number): Tournament =>
  rule(tournament, match, undefined, now);

/** Counts a claim that was set aside. */
export const withClaim = (tournament: Tournament, match: Match, claim: Claim, now: number): Tournament =>
  rule(tournament, match, claim, now);

/** Counts the claim in question in one of its matches or, with none, leaves it out. */
export function withAnswer(tournament: Tournament, asked: Question, match: Match | undefined, now: number): Tournament {
  const wording = ({ kind, claim }: Question): string => JSON.stringify([kind, sourceIdOf(claim), claim.score]);
  if (!questionsOf(tournament).some((question) => wording(question) === wording(asked)))
    throw new Error(`Another tab has settled or changed that result. ${NOT_SAVED}`);
  if (match) return withClaim(tournament, match, asked.claim, now);
  const source = place(tournament).ledger.get(sourceIdOf(asked.claim))!;
  const ruling = { match: source.match ?? asked.matches[0].id, ruledAt: stampFor(tournament, now), cleared: true };
  return placeWith(tournament, ruled(source.claims, ruling)).tournament;
}
