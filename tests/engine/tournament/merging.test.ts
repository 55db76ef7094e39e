import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchesOf, playoffsOf } from '../../../src/engine/tournament/playoffs';
import { clearedGamesOf, questionsOf } from '../../../src/engine/tournament/questions';
import { scheduleCsv } from '../../../src/engine/tournament/reports';
import { mergeCopy, mergeGames, type PlayedGame } from '../../../src/engine/tournament/results';
import { withAnswer, withClaim, withoutResult, withResult } from '../../../src/engine/tournament/rulings';
import { seasonMatches } from '../../../src/engine/tournament/schedule';
import type { Tournament } from '../../../src/engine/tournament/tournament';
import { after, game, named, ofSize, playOut, table } from './support';

const merged = (tournament: Tournament, ...games: PlayedGame[]) => mergeGames(tournament, games).tournament;
const scheduled = (played: PlayedGame, match = 'c1-c2') => ({ ...played, fixture: { tournamentId: 't', match } });
const typed = (tournament: Tournament, at: number, line: string, now = 0) =>
  withResult(tournament, matchesOf(tournament)[at], game(line).score!, now);
const cleared = (tournament: Tournament, at: number) => withoutResult(tournament, matchesOf(tournament)[at], 0);

/** Each match's points, the home coach's first. */
const scores = (tournament: Tournament) => matchesOf(tournament).map(({ result }) => result?.points.join('-'));
const asked = (tournament: Tournament) => questionsOf(tournament).map(({ kind }) => kind);

function answered(tournament: Tournament, choice?: number) {
  const [question] = questionsOf(tournament);
  return withAnswer(tournament, question, question.matches[choice!], 0);
}

describe('merging', () => {
  it('counts each game once, however often and in whatever order', () => {
    const games = ['A 6 B 0', 'B 3 A 0', 'C 0 A 8', 'B 0 C 0 5 9'].map((line) => game(line));
    const once = table(mergeGames(named('A B C'), games).tournament);
    const check = fc.property(fc.array(fc.shuffledSubarray(games), { maxLength: 4 }), (batches) => {
      const merged = [...batches, games].reduce(
        (tournament, batch) => mergeGames(tournament, batch).tournament,
        named('A B C'),
      );
      expect(merged.results).toHaveLength(4);
      expect(table(merged)).toEqual(once);
    });
    fc.assert(check, { seed: 2 });
  });

  it('takes a longer log of a game as its correction, and never a shorter one', () => {
    const corrected = mergeGames(named('A B'), [
      game('A 6 B 0', 'g', 10),
      game('A 0 B 3', 'g', 12),
      game('A 6 B 0', 'g', 10),
    ]);
    expect(corrected.notes.map(({ outcome }) => outcome)).toEqual(['counted', 'updated', 'already-counted']);
    expect(corrected.tournament.results).toMatchObject([{ points: [0, 3] }]);
    expect(mergeGames(corrected.tournament, [{ id: 'g', entries: 13, teams: ['A', 'B'] }]).tournament.results).toEqual(
      [],
    );
  });

  it('keeps the final while a season game is reopened, and counts it again when that game ends', () => {
    const played = playOut(merged(named('A B'), game('A 6 B 0', 'g')));
    const reopened = merged(played, { id: 'g', entries: 11, teams: ['A', 'B'] });
    expect(scores(reopened)).toEqual([undefined, '0-6']);
    expect(scores(merged(reopened, game('A 7 B 0', 'g', 12)))).toEqual(['7-0', '0-6', '6-0']);
  });

  it('says why a game is left out', () => {
    const games = [
      game('A 6 Z 0'),
      { ...game('A 6 B 0'), score: undefined },
      { ...game('A 3 B 0'), fixture: { tournamentId: 'other', match: 'c1-c2' } },
      game('A 1000 B 0'),
    ];
    expect(mergeGames(named('A B'), games).notes.map(({ reason }) => reason)).toEqual([
      'No one coach here is called “Z”.',
      'The game is not over.',
      'It belongs to another tournament.',
      'Its score or its match is not one that a tournament can hold.',
    ]);
  });

  it('takes another table’s copy of the tournament, playoffs included', () => {
    const copy = playOut(ofSize(8));
    const once = mergeCopy(ofSize(8), { ...copy, results: copy.results.toReversed() }).tournament;
    expect(playoffsOf(once, seasonMatches(once)).champion?.name).toBe('C0');
    expect(mergeCopy(once, copy).tournament).toBe(once);
  });
});

describe('a game played outside the schedule', () => {
  const played = game('A 6 B 0', 'g');
  const changed = typed(merged(named('A B'), played), 0, 'A 7 B 0');

  it('does not fill the return match when it is merged again after its result was changed', () => {
    const again = mergeGames(changed, [played]);
    expect([scores(again.tournament), asked(again.tournament)]).toEqual([['7-0', undefined], []]);
    expect(again.notes).toMatchObject([{ outcome: 'left-out', reason: 'That result was cleared or changed here.' }]);
  });

  it.each([
    ['the same way', 'A 7 B 0', []],
    ['another way', 'A 8 B 0', ['rival']],
  ])('nor when the table has corrected it %s', (_, line, questions) => {
    const again = merged(changed, game(line, 'g', 12));
    expect([scores(again), asked(again)]).toEqual([['7-0', undefined], questions]);
  });

  it('makes way for the game that was started from its match', () => {
    expect(scores(merged(merged(named('A B'), played), scheduled(game('A 3 B 0'))))).toEqual(['3-0', '0-6', undefined]);
  });

  it('stays in its match when the other is cleared', () => {
    expect(scores(cleared(after(named('A B'), 'A 6 B 0', 'A 3 B 0'), 0))).toEqual([undefined, '0-3']);
  });

  it('waits for the organizer when its coaches have no match left', () => {
    const full = merged(typed(typed(named('A B C'), 0, 'B 3 C 0'), 3, 'C 3 B 0'), game('B 8 C 0'));
    expect(asked(full)).toEqual(['spare']);
    expect([scores(answered(full, 1))[3], asked(answered(full, 1))]).toEqual(['0-8', []]);
    expect([scores(answered(full)), asked(answered(full))]).toEqual([scores(full), []]);
  });
});

describe('a typed 6-0', () => {
  const onPaper = typed(named('A B'), 0, 'A 6 B 0');
  const both = merged(onPaper, game('B 0 A 6 4 25'));

  it('does not swallow a second 6-0, and the organizer is asked whether they are one game', () => {
    expect([scores(both), asked(both)]).toEqual([['6-0', '0-6', undefined], ['double']]);
    expect([scores(answered(both, 1)), asked(answered(both, 1))]).toEqual([scores(both), []]);
    expect(answered(both, 0).results).toMatchObject([{ match: 'c1-c2', yards: [25, 4] }]);
    expect(merged(answered(both, 0), game('B 0 A 6 4 25')).results).toHaveLength(1);
  });

  it('gives way to the game of its own match, and then follows that log', () => {
    const filled = merged(onPaper, scheduled(game('A 6 B 0 25 4', 'g')));
    expect([filled.results, asked(filled)]).toMatchObject([[{ yards: [25, 4] }], []]);
    expect(scores(merged(filled, scheduled(game('A 0 B 3', 'g', 12))))).toEqual(['0-3', undefined]);
  });

  it('keeps its late file out of the final until someone puts it there', () => {
    const late = merged(typed(onPaper, 1, 'B 3 A 0'), game('A 6 B 0'));
    expect([scores(late), asked(late)]).toEqual([['6-0', '3-0', undefined], ['spare']]);
    expect(scores(answered(late, 2))).toEqual(['6-0', '3-0', '6-0']);
    expect(scores(cleared(late, 0))).toEqual([undefined, '3-0']);
  });
});

describe('a match with two results', () => {
  const first = { ...scheduled(game('A 6 B 0')), startedAt: 1 };
  const second = { ...scheduled(game('A 0 B 3')), startedAt: 2 };
  const disputed = merged(merged(named('A B'), second), first);

  it('counts the earlier game until the organizer chooses', () => {
    expect([scores(disputed), asked(disputed)]).toEqual([['6-0', undefined], ['rival']]);
    expect(mergeGames(merged(named('A B'), second), [first]).notes).toMatchObject([
      { outcome: 'updated', reason: 'It takes the place of another result.' },
    ]);
  });

  it.each([
    ['the other', 0, ['0-3', undefined]],
    ['the other as the return match', 1, ['6-0', '3-0', undefined]],
    ['to leave the other out', undefined, ['6-0', undefined]],
  ])('keeps to the choice of %s, whatever is merged again', (_, choice, expected) => {
    const settled = answered(disputed, choice);
    expect([scores(settled), asked(settled)]).toEqual([expected, []]);
    expect(mergeCopy(merged(settled, first, second), disputed).tournament).toBe(settled);
  });

  it('counts what was typed before a game that says otherwise', () => {
    const { tournament, notes } = mergeGames(typed(named('A B'), 0, 'A 0 B 7'), [first]);
    expect([scores(tournament)[0], notes[0].reason]).toEqual(['0-7', 'That match has another result.']);
  });
});

describe('a cleared result', () => {
  const played = scheduled(game('A 6 B 0', 'g'));
  const before = typed(merged(named('A B'), played), 1, 'B 3 A 0');
  const empty = cleared(cleared(before, 0), 1);

  it('comes back with neither an old copy nor a longer log of the same ending', () => {
    expect(mergeCopy(empty, before).tournament).toBe(empty);
    expect(merged(empty, { ...played, entries: 11 }).results).toEqual([]);
  });

  it('is cleared in a copy that is merged with it, which says so', () => {
    const { tournament, notes } = mergeCopy(before, empty);
    expect([tournament.results, notes.map(({ outcome }) => outcome)]).toEqual([[], ['withdrawn', 'withdrawn']]);
  });

  it('can be typed again, counted again, or played to another ending', () => {
    const [match] = matchesOf(empty);
    expect(scores(mergeCopy(typed(empty, 1, 'B 3 A 0'), empty).tournament)).toEqual([undefined, '3-0']);
    expect(scores(withClaim(empty, match, clearedGamesOf(empty, match)[0], 0))).toEqual(['6-0', undefined]);
    expect(scores(merged(empty, scheduled(game('A 0 B 6', 'g', 14))))).toEqual(['0-6', undefined]);
  });
});

describe('a second tab', () => {
  const [shown] = matchesOf(named('A B'));
  const stored = typed(named('A B'), 0, 'A 6 B 0');
  const { score } = game('A 0 B 3');

  it('neither overwrites nor clears a result that it has not shown', () => {
    expect(() => withResult(stored, shown, score!, 0)).toThrow('Another tab got there first: the result is A 6, B 0.');
    expect(() => withoutResult(typed(stored, 0, 'A 7 B 0'), matchesOf(stored)[0], 0)).toThrow('A 7, B 0');
    expect(() => withResult(cleared(stored, 0), matchesOf(stored)[0], score!, 0)).toThrow('has been cleared');
  });

  it('may still enter another match', () => {
    expect(scores(withResult(stored, matchesOf(named('A B'))[1], score!, 0))).toEqual(['6-0', '0-3', undefined]);
  });

  it('enters no result for a playoff that is no longer played', () => {
    const season = typed(stored, 1, 'B 0 A 3');
    expect(() => withResult(cleared(season, 0), matchesOf(season)[2], score!, 0)).toThrow('changed who plays');
  });

  it('cannot answer a question again', () => {
    const disputed = merged(stored, scheduled(game('A 0 B 3')));
    expect(() => withAnswer(answered(disputed, 0), questionsOf(disputed)[0], undefined, 0)).toThrow('has settled');
  });
});

it.each([
  ['shoot-out', [2, 2]],
  ['forfeit', [0, 0]],
  ['forfeit', [6, 0]],
] as const)('counts a playoff that is typed in as won by %s at %j', (wonBy, points) => {
  const season = after(named('A B'), 'A 6 B 0', 'B 0 A 3');
  const won = withResult(season, matchesOf(season)[2], { points: [...points], yards: [9, 1], winner: 1, wonBy }, 0);
  expect(playoffsOf(won, seasonMatches(won)).champion?.name).toBe('B');
  expect(scheduleCsv(won)).toContain(`,B,${wonBy}\r\n`);
});
