import { describe, expect, it } from 'vitest';
import { leadersOf } from '../../../src/engine/stats/leaders';
import { fixtureOf } from '../../../src/engine/tournament/fixture';
import { idsOf, outcomeOf } from '../../../src/engine/tournament/match';
import { matchesOf, playoffsOf } from '../../../src/engine/tournament/playoffs';
import { questionsOf } from '../../../src/engine/tournament/questions';
import { playersCsv, scheduleCsv } from '../../../src/engine/tournament/reports';
import { mergeCopy, mergeGames, type PlayedGame } from '../../../src/engine/tournament/results';
import { withAnswer, withoutResult, withResult } from '../../../src/engine/tournament/rulings';
import { seasonMatches } from '../../../src/engine/tournament/schedule';
import {
  withLateEntry,
  withMatchDate,
  withoutPairing,
  withoutWithdrawal,
  withPairing,
  withRoundDate,
  withSeasonEnded,
  withWithdrawal,
} from '../../../src/engine/tournament/season-changes';
import { seasonTotalsOf } from '../../../src/engine/tournament/season-totals';
import { tablesOf } from '../../../src/engine/tournament/standings';
import { createTournament, type Tournament } from '../../../src/engine/tournament/tournament';
import { after, game, named, ofSize, playedAs, playOut, RULES } from './support';

const single = (names: string, plan = {}) => named(names, { league: { schedule: 'single' }, ...plan });
const free = (names: string, mostGames: number, plan = {}) =>
  named(names, { league: { schedule: 'free', mostGames }, ...plan });
const coach = (tournament: Tournament, wanted: string) => tournament.coaches.find(({ name }) => name === wanted)!;
const playoffs = (tournament: Tournament) => playoffsOf(tournament, seasonMatches(tournament));
const seeds = (tournament: Tournament) => playoffs(tournament).seeds.map(({ name }) => name);
const records = (tournament: Tournament) =>
  tablesOf(tournament, seasonMatches(tournament)).flatMap(({ rows }) =>
    rows.map((row) => `${row.coach.name} ${row.wins}-${row.losses}`),
  );
const merged = (tournament: Tournament, ...games: PlayedGame[]) => mergeGames(tournament, games).tournament;
const leaving = (tournament: Tournament, name: string, unplayed: 'forfeit' | 'cancel' = 'forfeit') =>
  withWithdrawal(tournament, coach(tournament, name), unplayed, 0);
const entering = (tournament: Tournament, name: string, team?: string, now = 0) =>
  withLateEntry(tournament, { name, team, division: tournament.coaches[0].division }, now);

describe('rounds', () => {
  it.each([
    ['single', 1],
    ['double', 2],
  ])('puts a league in one table, where a %s round has each pair %i times', (schedule, times) => {
    const season = seasonMatches(ofSize(9, { league: { schedule } }));
    const pairs = season.map((match) => idsOf(match).toSorted().join());
    expect([pairs.length, new Set(pairs).size]).toEqual([36 * times, 36]);
    const seats = season.flatMap((match) => idsOf(match).map((id) => `${match.round} ${id}`));
    expect(new Set(seats).size).toBe(seats.length);
  });

  it('crowns the top of the table where there are no playoffs, once the last game is in', () => {
    const league = single('A B C', { playoffPlaces: 0 });
    expect(playoffs(after(league, 'B 6 A 0', 'B 6 C 0')).champion).toBeUndefined();
    expect(playoffs(after(league, 'B 6 A 0', 'B 6 C 0', 'A 6 C 0'))).toMatchObject({
      rounds: [],
      champion: { name: 'B' },
    });
  });

  it('gives a match its round’s date until it has one of its own', () => {
    const dated = withRoundDate(single('A B C D'), 1, '2027-01-09', 0);
    const [first] = seasonMatches(dated);
    const moved = withRoundDate(withMatchDate(dated, first, '2027-01-12', 0), 1, '2027-01-10', 0);
    const days = (tournament: Tournament) =>
      seasonMatches(tournament)
        .slice(0, 3)
        .map(({ day }) => day);
    expect(days(moved)).toEqual(['2027-01-12', '2027-01-10', undefined]);
    expect(days(withMatchDate(moved, first, undefined, 0))).toEqual(['2027-01-10', '2027-01-10', undefined]);
    expect(scheduleCsv(moved)).toContain('League,1,A,,,D,,,,,2027-01-12');
    expect(() => withRoundDate(dated, 1, '2027-02-30', 0)).toThrow('2027-02-30');
  });

  it('is of version 1 only while it holds nothing newer', () => {
    const cup = named('A B');
    const versions = [cup, after(cup, 'A 6 B 0'), single('A B'), leaving(cup, 'A'), entering(cup, 'C')];
    expect(versions.map(({ version }) => version)).toEqual([1, 1, 2, 2, 2]);
  });
});

describe('a late entry', () => {
  it.each([{ seasonGames: 8 }, { league: { schedule: 'single' } }, { league: { schedule: 'double' } }])(
    'leaves every match, round and result as it was in %j',
    (plan) => {
      const before = after(ofSize(7, plan), 'C0 6 C2 0', 'C1 3 C3 0');
      const grown = entering(before, 'Late');
      const drawn = seasonMatches(before);
      expect(before.results).toHaveLength(2);
      expect(seasonMatches(grown).slice(0, drawn.length)).toEqual(drawn);
      const rivals = before.coaches.filter(({ division }) => division === coach(grown, 'Late').division).length;
      expect(seasonMatches(grown).length - drawn.length).toBe(rivals * (plan.league?.schedule === 'single' ? 1 : 2));
    },
  );

  it('is one coach when two tables enter him, and his games count once', () => {
    const league = single('A B');
    const here = after(entering(entering(league, 'Zoë', undefined, 1), 'Max', undefined, 2), 'Zoë 6 Max 0');
    const there = entering(entering(league, 'Max', undefined, 0), 'zoe', undefined, 5);
    const { tournament, news } = mergeCopy(there, here);
    expect(records(tournament)).toEqual(['Zoë 1-0', 'A 0-0', 'B 0-0', 'Max 0-1']);
    expect([news, mergeCopy(league, there).news]).toEqual([[], ['Max has entered.', 'zoe has entered.']]);
  });

  it('does not lead the league on the strength of one forfeit', () => {
    const league = entering(after(single('A B C D'), 'A 6 B 0', 'A 6 C 0', 'D 6 A 0'), 'E');
    expect(records(leaving(league, 'D')).slice(0, 2)).toEqual(['A 2-1', 'E 1-0']);
  });

  it('is refused under a name that is taken, and once the playoffs have begun', () => {
    expect(() => entering(single('A B'), ' a ')).toThrow('a is listed twice');
    expect(() => entering(entering(single('A B'), 'C', 'Owls'), 'Owls')).toThrow('the name of C’s team');
    expect(() => entering(playOut(single('A B')), 'C')).toThrow('The playoffs have begun');
  });
});

describe('a withdrawal', () => {
  // A wins twice and leaves. The others beat one another, so his forfeit to D leaves him on top.
  const underWay = after(single('A B C D'), 'A 30 B 0', 'A 30 C 0', 'B 6 D 0', 'C 7 B 0', 'D 6 C 0');

  it('takes the first seed from a coach whose forfeits alone would leave it to him', () => {
    const left = after(named('A B C'), 'A 6 B 0', 'A 6 B 0', 'A 6 C 0', 'B 6 C 0', 'B 6 C 0');
    const last = seasonMatches(left).find(({ result }) => !result)!;
    const winner = last.coaches[0].name === 'A' ? 1 : 0;
    expect(seeds(withResult(left, last, { points: [0, 0], yards: [0, 0], winner, wonBy: 'forfeit' }, 0))).toEqual([
      'A',
      'B',
    ]);
    expect(seeds(leaving(left, 'A'))).toEqual(['B', 'C']);
  });

  it('keeps his results, forfeits or cancels the rest, and puts him last', () => {
    expect(records(leaving(underWay, 'A'))).toEqual(['D 2-1', 'C 1-2', 'B 1-2', 'A 2-1']);
    expect(records(leaving(underWay, 'A', 'cancel'))).toEqual(['D 1-1', 'C 1-2', 'B 1-2', 'A 2-0']);
    expect(seeds(leaving(underWay, 'A', 'cancel'))).toEqual(['D', 'C']);
  });

  it('is undone without a trace, and an older copy does not bring it back', () => {
    const left = leaving(underWay, 'A');
    const back = withoutWithdrawal(left, coach(left, 'A'), 0);
    expect(matchesOf(mergeCopy(back, left).tournament)).toEqual(matchesOf(underWay));
    expect(mergeCopy(left, back).news).toEqual(['A is back in.']);
  });

  it('counts a game that he played before he left in place of its forfeit', () => {
    expect(records(merged(leaving(underWay, 'A'), game('A 6 D 0')))).toEqual(['D 1-2', 'C 1-2', 'B 1-2', 'A 3-0']);
  });

  it('gives the first seed a bye where too few are left to fill the bracket', () => {
    const { rounds } = playoffs(leaving({ ...underWay, playoffPlaces: 4 }, 'A'));
    const names = rounds.map(({ slots }) => slots.map(({ coaches }) => coaches.map((each) => each && each.name)));
    expect(names).toEqual([
      [
        ['D', null],
        ['C', 'B'],
      ],
      [['D', undefined]],
    ]);
  });

  it('leaves the seeds and results alone once the playoffs have begun, and forfeits his next game', () => {
    const seeded = merged({ ...underWay, playoffPlaces: 4 }, game('A 6 D 0'));
    const begun = merged(seeded, playedAs(seeded, 'playoff-1-1', 6, 0), playedAs(seeded, 'playoff-1-2', 6, 0));
    const left = leaving(begun, 'A');
    expect([seeds(left), left.results]).toEqual([seeds(begun), begun.results]);
    expect(outcomeOf(matchesOf(left).at(-1)!)).toMatchObject({ winner: 1, wonBy: 'forfeit' });
    expect(playoffs(left).champion?.name).toBe(seeds(begun)[1]);
  });
});

describe('free scheduling', () => {
  const paired = (tournament: Tournament, home: string, away: string) =>
    withPairing(tournament, [coach(tournament, home), coach(tournament, away)], undefined, 0);

  it('lets two coaches meet as often as their games allow, and no more', () => {
    const thrice = [1, 2, 3].reduce((league) => paired(league, 'B', 'A'), free('A B C', 3));
    expect(seasonMatches(thrice).map(({ id }) => fixtureOf(thrice, id)!.names.join())).toEqual(['B,A', 'B,A', 'B,A']);
    expect(() => paired(thrice, 'C', 'A')).toThrow('A has 3 games already');
    expect(seasonMatches(paired(withoutPairing(thrice, seasonMatches(thrice)[1], 0), 'C', 'A'))).toHaveLength(3);
  });

  it('takes games that nobody arranged, and asks about the one that is too many until another is cleared', () => {
    const league = after(free('A B C D', 2), 'A 6 B 0', 'A 6 B 0', 'A 0 C 6');
    expect(questionsOf(league)).toMatchObject([
      { kind: 'over-limit', coach: { name: 'A' }, claim: { game: { id: 'g2' } } },
    ]);
    const cleared = withoutResult(league, seasonMatches(league)[0], 0);
    expect([questionsOf(cleared), cleared.results.map((result) => result.game!.id)]).toEqual([[], ['g1', 'g2']]);
  });

  it('makes one match of a game that two tables arranged, and offers a second if they played two', () => {
    const [here, there] = [paired(free('A B', 3), 'A', 'B'), paired(free('A B', 3), 'B', 'A')];
    const [{ id }] = seasonMatches(here);
    const both = mergeCopy(
      merged(here, playedAs(here, id, 6, 0)),
      merged(there, { ...playedAs(there, id, 3, 0), id: 'other' }),
    ).tournament;
    expect(seasonMatches(both)).toHaveLength(1);
    const [question] = questionsOf(both);
    expect(records(withAnswer(both, question, question.matches[1], 0))).toEqual(['A 1-1', 'B 1-1']);
  });

  it('ranks by wins, and seeds when the organizer ends the season', () => {
    const league = after(free('A B C', 5), 'A 6 C 0', 'B 6 C 0', 'B 6 C 0', 'B 0 C 6');
    expect([records(league), seeds(league)]).toEqual([['B 2-1', 'A 1-0', 'C 1-3'], []]);
    const ended = withSeasonEnded(league, true, 100);
    expect([seeds(ended), seeds(withSeasonEnded(ended, false, 0))]).toEqual([['B', 'A'], []]);
    expect(playoffs(merged(ended, { ...game('A 6 B 0'), startedAt: 200 })).champion?.name).toBe('A');
  });
});

describe('a season’s rules', () => {
  const league = single('A B', { rules: RULES });

  it('go to each of its games', () => expect(fixtureOf(league, 'c1-c2')!.rules).toEqual(RULES));

  it.each([{ rulebook: 'tudor-2017' }, { options: { periods: 4 } }])(
    'hold back a game with %j until the organizer counts it',
    (change) => {
      const played = { ...playedAs(league, 'c1-c2', 6, 0), rules: { ...RULES, ...change } };
      const { tournament, notes } = mergeGames(league, [played]);
      expect(notes).toMatchObject([{ outcome: 'left-out', reason: expect.stringContaining('other rules') }]);
      expect(merged(tournament, { ...played, entries: 11, rules: undefined }).results).toEqual([]);
      const [question] = questionsOf(tournament);
      expect(records(withAnswer(tournament, question, question.matches[0], 0))).toEqual(['A 1-0', 'B 0-1']);
      expect(questionsOf(merged(withAnswer(tournament, question, undefined, 0), played))).toEqual([]);
    },
  );
});

describe('team names', () => {
  const entrants = [
    { name: 'A', team: 'Hawks' },
    { name: 'B', team: 'hawks' },
    { name: 'C', team: 'Owls' },
    { name: 'D', team: 'A' },
    { name: 'E' },
  ];
  const league = createTournament({ id: 't', name: 'Cup', entrants, league: { schedule: 'single' } });
  const allPlayed = (tournament: Tournament) =>
    seasonMatches(tournament).map(({ id }) => playedAs(tournament, id, 6, 0));

  it('go on the scoreboard, with the coach where a name would fit two, and every result finds its match', () => {
    const games = allPlayed(league);
    expect(new Set(games.flatMap(({ teams }) => teams))).toEqual(
      new Set(['Hawks (A)', 'hawks (B)', 'Owls', 'A (D)', 'E']),
    );
    for (const each of [games, games.map((played) => ({ ...played, fixture: undefined }))])
      expect(merged(league, ...each).results).toMatchObject(
        games.map(({ id }) => ({ match: id, game: { id }, winner: 0 })),
      );
  });

  it('stay with their coaches when late entries have the same', () => {
    const [here, there] = [entering(entering(league, 'F', 'Owls'), 'G', 'Rams'), entering(league, 'H', 'Rams')];
    const games = [...allPlayed(here), ...allPlayed(there)];
    const { results } = merged(mergeCopy(here, there).tournament, ...games);
    expect(new Set(results.map(({ match }) => match))).toEqual(new Set(games.map(({ id }) => id)));
  });
});

describe('season totals', () => {
  const league = named('A B');
  const withRuns = (match: string, home: number, away: number, more = {}): PlayedGame => ({
    ...playedAs(league, match, 6, 0),
    players: [home, away].map((rushingYards, team) => ({
      team,
      id: 'p1',
      name: 'Back',
      figures: { carries: 1, rushingYards },
    })),
    ...more,
  });
  const rushing = (tournament: Tournament) =>
    leadersOf(seasonTotalsOf(matchesOf(tournament)))[0]?.leaders.map(({ player, value }) => `${player.team} ${value}`);
  const both = merged(league, withRuns('c1-c2', 0.1, 5), withRuns('c2-c1', 7, 0.2));

  it('add tenths exactly, for each team’s own player, at home and away', () => {
    expect(rushing(both)).toEqual(['c2 12', 'c1 0.3']);
    expect(playersCsv(both)).toContain('A,,,Back,2,2,0.3,');
  });

  it('follow a corrected credit that leaves the score alone, whichever file comes last', () => {
    const corrected = merged(both, withRuns('c1-c2', 20, 5, { entries: 11 }));
    expect(rushing(corrected)).toEqual(['c1 20.2', 'c2 12']);
    expect(mergeCopy(corrected, both).tournament).toBe(corrected);
    expect(mergeCopy(both, corrected).tournament).toEqual(corrected);
  });

  it('lose a game that is cleared, typed over or reopened', () => {
    const [first] = seasonMatches(both);
    const without = [
      withoutResult(both, first, 0),
      withResult(both, first, { points: [0, 3], yards: [0, 0], winner: 1 }, 0),
      merged(both, withRuns('c1-c2', 0, 0, { entries: 11, score: undefined })),
    ];
    for (const tournament of without) expect(rushing(tournament)).toEqual(['c2 7', 'c1 0.2']);
  });

  it('give level players one place, and say how many more are level', () => {
    const players = [3, 2, 2, 1, 1, 1, 1, 0].map((tackles, at) => ({ team: 0, id: `p${at}`, figures: { tackles } }));
    const [board] = leadersOf(
      seasonTotalsOf(matchesOf(merged(league, { ...playedAs(league, 'c1-c2', 6, 0), players }))),
    );
    expect([board.title, board.leaders.map(({ place }) => place), board.alsoLevel]).toEqual([
      'Tackles',
      [1, 2, 2, 4, 4],
      2,
    ]);
  });
});
