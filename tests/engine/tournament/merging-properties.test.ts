import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchesOf } from '../../../src/engine/tournament/playoffs';
import { questionsOf } from '../../../src/engine/tournament/questions';
import { mergeCopy, mergeGames, type PlayedGame } from '../../../src/engine/tournament/results';
import { withAnswer, withoutResult, withResult } from '../../../src/engine/tournament/rulings';
import { readTournament, type Tournament } from '../../../src/engine/tournament/tournament';
import { game, named } from './support';

// Few coaches and few scores, so that games collide, look alike and reach the final.
const LINES = ['A 6 B 0', 'A 0 B 6', 'A 6 B 0 25 4', 'A 3 B 3', 'A 0 B 0 9 1'];
const TEAMS = [
  ['A', 'B'],
  ['B', 'A'],
  ['A', 'C'],
] as const;
const MATCHES = [undefined, undefined, 'c1-c2', 'c2-c1', 'playoff-1-1'];

/** Games, each with the endings that its log had as it grew. */
const games = fc
  .array(
    fc.record({
      teams: fc.constantFrom(...TEAMS),
      match: fc.constantFrom(...MATCHES),
      startedAt: fc.nat(3),
      endings: fc.array(fc.constantFrom(...LINES, undefined), { minLength: 1, maxLength: 3 }),
    }),
    { minLength: 1, maxLength: 5 },
  )
  .map((plans) =>
    plans.flatMap(({ teams, match, startedAt, endings }, at) =>
      endings.map((line, version): PlayedGame => ({
        id: `g${at}`,
        entries: 10 + version,
        startedAt,
        teams,
        fixture: match && { tournamentId: 't', match },
        score: line && game(line).score,
      })),
    ),
  );

const action = fc.record({
  device: fc.nat(2),
  kind: fc.constantFrom('merge', 'merge', 'type', 'type', 'clear', 'answer', 'copy'),
  pick: fc.nat(59),
  line: fc.constantFrom(...LINES.slice(0, 3)),
  now: fc.nat(5),
});

const story = fc.record({
  start: fc.constantFrom(named('A B'), named('A B'), named('A B C')),
  games,
  actions: fc.array(action, { maxLength: 20, size: 'max' }),
});
type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

/** Three devices at work. Returns every tournament file that any of them could have saved. */
function copiesIn({ start, games: played, actions }: Story): Tournament[] {
  const devices = [start, start, start];
  return actions.map(({ device, kind, pick, line, now }) => {
    const held = devices[device];
    const one = <Item>(items: readonly Item[]) => items[pick % items.length];
    const [match, question] = [one(matchesOf(held)), one(questionsOf(held))];
    const next = {
      merge: () => mergeGames(held, [one(played)]).tournament,
      copy: () => mergeCopy(held, one(devices)).tournament,
      type: () => withResult(held, match, game(line).score!, now),
      clear: () => withoutResult(held, match, now),
      answer: () => (question ? withAnswer(held, question, question.matches[now % 3], now) : held),
    }[kind]();
    if (kind === 'type')
      expect(matchesOf(next).find(({ id }) => id === match.id)!.result).toMatchObject(game(line).score!);
    return (devices[device] = readTournament(JSON.parse(JSON.stringify(next))));
  });
}

const mergeOne = (tournament: Tournament, file: Tournament | PlayedGame) =>
  ('coaches' in file ? mergeCopy(tournament, file) : mergeGames(tournament, [file])).tournament;

it('comes to the same tournament in any order, and merging anything again changes nothing', () => {
  const check = fc.property(story, fc.gen(), (told, gen) => {
    const files = [...told.games, ...copiesIn(told)];
    const once = files.reduce(mergeOne, told.start);
    const repeats = [...files, ...gen(fc.subarray, files)];
    const shuffled = gen(fc.shuffledSubarray, repeats, { minLength: repeats.length });
    expect(shuffled.reduce(mergeOne, told.start)).toEqual(once);
    for (const file of files) expect(mergeOne(once, file)).toBe(once);
    expect(mergeOne(told.start, once)).toEqual(once);
  });
  fc.assert(check, { seed: 15, numRuns: 100 });
});

it('counts a game in one match at most, as its longest log has it', () => {
  const check = fc.property(story, (told) => {
    const { results } = [...copiesIn(told), ...told.games].reduce(mergeOne, told.start);
    const ids = results.flatMap((result) => result.game?.id ?? []);
    expect(new Set(ids).size).toBe(ids.length);
    expect(new Set(results.map(({ match }) => match)).size).toBe(results.length);
    for (const result of results.filter((each) => each.game)) {
      const { teams, score } = told.games.findLast(({ id }) => id === result.game!.id)!;
      const side = result.coaches.indexOf(told.start.coaches.find(({ name }) => name === teams[0])!.id);
      expect([result.points[side], result.points[1 - side]]).toEqual(score!.points);
    }
  });
  fc.assert(check, { seed: 16, numRuns: 100 });
});
