import fc from 'fast-check';
import { expect, it } from 'vitest';
import { endedAt, withdrawalOf } from '../../../src/engine/tournament/amendments';
import { gamesOf, isFree, mostGamesIn } from '../../../src/engine/tournament/free-schedule';
import { isOpen } from '../../../src/engine/tournament/match';
import { matchesOf } from '../../../src/engine/tournament/playoffs';
import { questionsOf } from '../../../src/engine/tournament/questions';
import { mergeCopy, mergeGames, type PlayedGame } from '../../../src/engine/tournament/results';
import { withAnswer, withoutResult, withResult } from '../../../src/engine/tournament/rulings';
import { seasonMatches } from '../../../src/engine/tournament/schedule';
import * as changes from '../../../src/engine/tournament/season-changes';
import { seasonTotalsOf } from '../../../src/engine/tournament/season-totals';
import { readTournament, type Tournament } from '../../../src/engine/tournament/tournament';
import { game, named, playedAs, RULES } from './support';

const KINDS = [
  'play',
  'play',
  'play',
  'stray',
  'correct',
  'type',
  'clear',
  'answer',
  'copy',
  'copy',
  'enter',
  'leave',
  'date',
  'pair',
  'pair',
  'unpair',
  'end',
] as const;
const LINES = ['A 6 B 0', 'A 0 B 6', 'A 7 B 3'];

const story = fc.record({
  start: fc.constantFrom(
    named('A B C', { league: { schedule: 'single' }, rules: RULES }),
    named('A B', { league: { schedule: 'double' }, playoffPlaces: 0 }),
    named('A B C', { league: { schedule: 'free', mostGames: 2 }, rules: RULES }),
  ),
  actions: fc.array(
    fc.record({ device: fc.nat(2), kind: fc.constantFrom(...KINDS), pick: fc.nat(59), now: fc.nat(5) }),
    { maxLength: 24, size: 'max' },
  ),
});
type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

const boxScore = (tenths: number) =>
  [0, 1].map((team) => ({ team, id: 'back', figures: { rushingYards: (tenths + team) / 10 } }));

/** Three devices run one season. Returns every file that they could have saved, and every version of every game. */
function told({ start, actions }: Story) {
  const devices = [start, start, start];
  const games: PlayedGame[] = [];
  const copies = actions.map(({ device, kind, pick, now }, at) => {
    const held = devices[device];
    const one = <Item>(items: readonly Item[], skip = 0) => items[(pick + skip) % items.length];
    const season = seasonMatches(held);
    const match = one(matchesOf(held).filter(({ calledOff }) => calledOff !== 'game-limit'));
    const [question, coach, pair] = [
      one(questionsOf(held)),
      one(held.coaches),
      [one(held.coaches), one(held.coaches, 1)],
    ];
    const { score } = game(one(LINES));
    const played = (added: PlayedGame) => (games.push(added), mergeGames(held, [added]).tournament);
    const fresh = {
      id: `g${at}`,
      startedAt: now + 1,
      players: boxScore(pick),
      rules: pick % 5 ? RULES : { ...RULES, rulebook: 'other' },
    };
    const entrant = { name: one(['D', 'E', 'd']), team: 'Owls', division: 'League' };
    const isEnded = endedAt(held) !== undefined;
    const canPair =
      isFree(held) &&
      !isEnded &&
      pair.every((each) => !withdrawalOf(held, each) && changes.gamesLeftFor(held, each, season));
    const next = {
      play: () => match && played({ ...playedAs(held, match.id, ...score.points), ...fresh }),
      stray: () => played({ ...game('A 6 B 0'), ...fresh }),
      correct: () =>
        one(games) && played({ ...one(games), entries: 20 + at, players: boxScore(now), ...(now % 2 && { score }) }),
      type: () => match && withResult(held, match, score, now),
      clear: () => match && withoutResult(held, match, now),
      answer: () => question && withAnswer(held, question, question.matches[now % 2], now),
      copy: () => mergeCopy(held, one(devices)).tournament,
      enter: () => !changes.faultInEntry(held, entrant) && changes.withLateEntry(held, entrant, now),
      leave: () =>
        withdrawalOf(held, coach)
          ? changes.withoutWithdrawal(held, coach, now)
          : changes.withWithdrawal(held, coach, now % 2 ? 'forfeit' : 'cancel', now),
      date: () =>
        match && now % 2
          ? changes.withMatchDate(held, match, `2027-01-1${pick % 3}`, now)
          : changes.withRoundDate(held, 1, `2027-02-1${pick % 3}`, now),
      pair: () => canPair && changes.withPairing(held, pair, undefined, now),
      unpair: () => isFree(held) && season.some(isOpen) && changes.withoutPairing(held, season.find(isOpen), now),
      end: () => changes.withSeasonEnded(held, !isEnded, now),
    }[kind]();
    return (devices[device] = readTournament(JSON.parse(JSON.stringify(next || held))));
  });
  return { copies, games };
}

const withCopy = (held: Tournament, copy: Tournament) => mergeCopy(held, copy).tournament;

it('comes to the same season in any order, and merging a copy again changes nothing', () => {
  const check = fc.property(story, fc.gen(), (plan, gen) => {
    const { copies } = told(plan);
    const once = copies.reduce(withCopy, plan.start);
    const shuffled = gen(fc.shuffledSubarray, copies, { minLength: copies.length });
    expect(shuffled.reduce(withCopy, plan.start)).toEqual(once);
    for (const copy of copies) expect(withCopy(once, copy)).toBe(once);
    expect(withCopy(plan.start, once)).toEqual(once);
    expect(readTournament(JSON.parse(JSON.stringify(once)))).toEqual(once);
  });
  fc.assert(check, { seed: 17, numRuns: 40 });
});

it('keeps every coach within his games, and totals the longest log of each game that counts', () => {
  const check = fc.property(story, (plan) => {
    const { copies, games } = told(plan);
    const season = mergeGames(copies.reduce(withCopy, plan.start), games).tournament;
    const played = seasonMatches(season).filter(({ result }) => result);
    for (const coach of season.coaches) expect(gamesOf(coach, played)).toBeLessThanOrEqual(mostGamesIn(season));

    const ids = season.results.flatMap((result) => result.game?.id ?? []);
    expect(new Set(ids).size).toBe(ids.length);
    const tenths = (lines: readonly { figures: { rushingYards?: number } }[]) =>
      lines.reduce((sum, { figures }) => sum + Math.round(10 * figures.rushingYards), 0);
    const boxScores = ids.flatMap((id) => games.findLast((each) => each.id === id).players);
    expect(tenths(seasonTotalsOf(matchesOf(season)))).toBe(tenths(boxScores));
  });
  fc.assert(check, { seed: 18, numRuns: 40 });
});
