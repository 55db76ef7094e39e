import { FIGURES, type PlayerLine } from '../stats/player-line';
import { byKeys, groupedBy } from './ordering';
import { scoreIn, turned } from './score';
import type { Claim, MatchResult, Tournament } from './tournament';

/** A game or a typed result, with all that a tournament has heard of it. */
export type Source = {
  readonly id: string;
  /** One for each way that it has ended, the latest first. A clearing holds for the ending that was cleared. */
  readonly claims: readonly Claim[];
  /** Where it was played, typed or put. Without one, a game goes by its coaches' names. */
  readonly match?: string;
  /** When someone typed or chose it. */
  readonly chosenAt?: number;
  /** It was played under other rules than the season's, and nobody has chosen to count it. */
  readonly isHeldBack: boolean;
};

/** The same claims make the same ledger, in whatever order and however often they come. */
export type Ledger = ReadonlyMap<string, Source>;

/** The claim with this coach named first. */
export const facing = (claim: Claim, first: string): Claim =>
  claim.coaches[0] === first
    ? claim
    : {
        ...claim,
        coaches: [claim.coaches[1], claim.coaches[0]],
        score: claim.score && turned(claim.score),
        players: claim.players?.map((line) => ({ ...line, team: line.team === 0 ? 1 : 0 })),
      };

const tidyLine = ({ team, id, number, name, figures }: PlayerLine): PlayerLine => ({
  team,
  id,
  ...(number && { number }),
  ...(name && { name }),
  figures: Object.fromEntries(FIGURES.flatMap((figure) => (figures[figure] ? [[figure, figures[figure]]] : []))),
});

/** One spelling for each claim, so that equal claims are equal text. */
function tidy(claim: Claim): Claim {
  const { match, coaches, score, game, players, ruledAt, cleared } = facing(claim, claim.coaches.toSorted()[0]);
  return {
    ...(match && { match }),
    coaches,
    ...(score && { score: scoreIn(score) }),
    ...(game && {
      game: {
        id: game.id,
        entries: game.entries,
        ...(game.startedAt && { startedAt: game.startedAt }),
        ...(game.otherRules && { otherRules: true }),
      },
    }),
    ...(game && score && players?.length && { players: players.map(tidyLine) }),
    ...(ruledAt !== undefined && { ruledAt }),
    ...(cleared && { cleared }),
  } as Claim;
}

export function sourceIdOf(claim: Claim): string {
  if (claim.game) return `game ${claim.game.id}`;
  const { match, coaches, score } = tidy(claim);
  return `typed ${JSON.stringify([match, coaches, score])}`;
}

export const claimIn = (result: MatchResult): Claim =>
  tidy({ ...result, match: result.byName ? undefined : result.match, score: result });

export const claimsOf = ({ results, setAside = [] }: Tournament): Claim[] => [...results.map(claimIn), ...setAside];

/** What a claim says, but for its yards. */
export function endingOf(claim: Claim): string {
  const { coaches, score } = facing(claim, claim.coaches.toSorted()[0]);
  return JSON.stringify([coaches, score?.points, score?.winner]);
}

const longestLogFirst = byKeys(({ game, score, coaches, players }: Claim) => [
  -(game?.entries ?? 0),
  score ? 0 : 1,
  players ? 0 : 1,
  game?.startedAt ?? 0,
  JSON.stringify([coaches, score, players]),
]);

const lastRulingFirst = byKeys(({ ruledAt, cleared, match }: Claim) => [
  -(ruledAt ?? -1),
  cleared ? 0 : 1,
  match ? 0 : 1,
  match ?? '',
]);

const hasOtherRules = (claims: readonly Claim[]): boolean => claims.some(({ game }) => game?.otherRules);

/** The log says how a game ended, and people say whether and where that counts. */
function joined(claims: readonly Claim[]): Claim {
  if (claims.length === 1) return claims[0];
  const [{ match, ruledAt, cleared }] = claims.toSorted(lastRulingFirst);
  const [longest] = claims.toSorted(longestLogFirst);
  const game = longest.game && { ...longest.game, otherRules: hasOtherRules(claims) };
  return tidy({ ...longest, game, match, ruledAt, cleared });
}

function sourceOf(id: string, heard: readonly Claim[]): Source {
  const claims = [...groupedBy(heard, endingOf).values()].map(joined).sort(longestLogFirst);
  const [{ match, ruledAt, cleared, game }] = claims.toSorted(lastRulingFirst);
  const chosenAt = cleared ? undefined : (ruledAt ?? (game ? undefined : 0));
  return { id, claims, match, chosenAt, isHeldBack: chosenAt === undefined && hasOtherRules(claims) };
}

export function ledgerOf(claims: readonly Claim[]): Ledger {
  const groups = groupedBy(claims.map(tidy), sourceIdOf);
  return new Map([...groups.keys()].sort().map((id) => [id, sourceOf(id, groups.get(id)!)]));
}
