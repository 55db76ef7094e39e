import { claimIn, type Source } from './ledger';
import type { Match } from './match';
import { fits, givesWay, isTypedAs, place, typedTwinOf, type Placement } from './placement';
import type { Claim, Coach, Tournament } from './tournament';

/** Something about a result that only a person can settle. */
export type Question = {
  /**
   * - `rival`: its match has another result, which counts meanwhile.
   * - `spare`: it names no match, and none is open to it.
   * - `double`: it counts, but may be the game whose score was typed for the first of `matches`.
   * - `other-rules`: it was played under other rules than the season's.
   * - `over-limit`: `coach` has had all the games that a free season allows.
   */
  readonly kind: 'rival' | 'spare' | 'double' | 'other-rules' | 'over-limit';
  readonly coach?: Coach;
  readonly claim: Claim;
  /** Where it could count. A rival's own match is the first. */
  readonly matches: readonly Match[];
};

const agrees = (claim: Claim, { result }: Match): boolean =>
  result !== undefined && (isTypedAs(claimIn(result), claim) || isTypedAs(claim, claimIn(result)));

export function questionAbout(
  source: Source,
  { counted, overLimit, matchesFor, sourcesFor }: Placement,
): Question | undefined {
  const [claim] = source.claims;
  const matches = matchesFor(source).filter((match) => fits(source, match));
  const countsIn = counted.get(source.id);
  if (countsIn) {
    const twin = source.match ? undefined : typedTwinOf(source, matches);
    return twin && { kind: 'double', claim, matches: [twin, countsIn] };
  }
  const eligible = matches.filter(({ id }) => id === (source.match ?? id));
  if (eligible.length > 0 && source.isHeldBack) return { kind: 'other-rules', claim, matches: eligible };
  if (eligible.length > 0 && overLimit.has(source.id))
    return { kind: 'over-limit', claim, matches: eligible, coach: overLimit.get(source.id) };
  if (!source.match) {
    const isExplained = matches.every(({ result }) => result) && matches.some((match) => agrees(claim, match));
    return matches.length === 0 || isExplained ? undefined : { kind: 'spare', claim, matches };
  }
  const own = matches.find(({ id }) => id === source.match);
  if (!own || (!claim.game && agrees(claim, own)) || givesWay(source, own, sourcesFor(own))) return undefined;
  // Two tables may have started the same match, where one meant the return match.
  const open = matches.filter(({ stage, result }) => claim.game && stage === own.stage && !result);
  return { kind: 'rival', claim, matches: [own, ...open] };
}

export function questionsOf(tournament: Tournament): Question[] {
  const placement = place(tournament);
  return [...placement.ledger.values()].flatMap((source) => questionAbout(source, placement) ?? []);
}

/** Finished games that were played for this match and then cleared or typed over, which could count again. */
export const clearedGamesOf = (tournament: Tournament, match: Match): Claim[] =>
  place(tournament)
    .sourcesFor(match)
    .flatMap(({ match: id, claims: [claim] }) =>
      id === match.id && claim.game && claim.score && claim.cleared ? [claim] : [],
    );
