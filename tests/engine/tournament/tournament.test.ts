import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchesOf, playoffsOf } from '../../../src/engine/tournament/playoffs';
import { standingsCsv } from '../../../src/engine/tournament/reports';
import { mergeGames } from '../../../src/engine/tournament/results';
import { withResult } from '../../../src/engine/tournament/rulings';
import { seasonMatches } from '../../../src/engine/tournament/schedule';
import { createTournament, divisionsOf } from '../../../src/engine/tournament/tournament';
import { after, game, named, ofSize, playOut, table } from './support';

describe('the schedule', () => {
  it('has everyone meet their division home and away, and nobody play twice in a round', () => {
    const check = fc.property(fc.integer({ min: 2, max: 70 }), fc.constantFrom(6, 8), (count, seasonGames) => {
      const tournament = ofSize(count, { seasonGames });
      const season = seasonMatches(tournament);
      const ids = new Set(season.map(({ id }) => id));
      expect(ids.size).toBe(season.length);
      for (const { coaches } of divisionsOf(tournament.coaches)) {
        for (const home of coaches)
          for (const away of coaches) expect(ids.has(`${home.id}-${away.id}`)).toBe(home !== away);
      }
      const seats = season.flatMap(({ round, coaches }) => coaches.map(({ id }) => `${round} ${id}`));
      expect(new Set(seats).size).toBe(seats.length);
    });
    fc.assert(check, { seed: 1, numRuns: 60 });
  });

  it.each([6, 8])('gives each of 64 coaches a season of %i games', (seasonGames) => {
    const tournament = ofSize(64, { seasonGames });
    const season = seasonMatches(tournament);
    expect(
      new Set(tournament.coaches.map((coach) => season.filter(({ coaches }) => coaches.includes(coach)).length)),
    ).toEqual(new Set([seasonGames]));
  });

  it('refuses a coach listed twice, and one with nobody to play', () => {
    expect(() => named('José Bo JOSE')).toThrow('JOSE is listed twice');
    const entrants = ['East', 'East', 'West'].map((division, at) => ({ name: `C${at}`, division }));
    expect(() => createTournament({ id: 't', name: '', entrants })).toThrow('C2 is alone in “West”');
  });
});

describe('standings', () => {
  it('go by record, with a tie as half a win', () => {
    expect(table(after(named('A B C'), 'C 6 A 0', 'B 6 A 6'))).toEqual(['C', 'B', 'A']);
  });

  it.each([
    ['Head to head', 'A B C D', ['B 3 A 0', 'A 30 C 0', 'D 3 B 0'], ['D', 'B Head to head', 'A Head to head', 'C']],
    ['Point difference', 'A B', ['A 3 B 0', 'B 8 A 0'], ['B Point difference', 'A Point difference']],
    [
      'Points scored',
      'A B C D',
      ['A 6 C 0', 'B 8 D 2'],
      ['B Points scored', 'A Points scored', 'D Points scored', 'C Points scored'],
    ],
    ['Net yards', 'A B', ['A 6 B 6 20 31'], ['B Net yards', 'A Net yards']],
    ['Order of entry', 'A B', ['A 6 B 6'], ['A Order of entry', 'B Order of entry']],
  ])('name the tie-break: %s', (_, coaches, games, expected) => {
    expect(table(after(named(coaches), ...games))).toEqual(expected);
  });

  it('never put a formula in a spreadsheet', () => {
    expect(standingsCsv(named('=1+1 B'))).toContain("Division A,1,'=1+1,");
  });
});

describe('the playoffs', () => {
  it('wait for the last game of the season', () => {
    const tournament = after(named('A B'), 'A 6 B 0');
    expect(playoffsOf(tournament, seasonMatches(tournament)).rounds[0].slots[0].match).toBeUndefined();
  });

  it('seed division winners first and run to a champion', () => {
    const tournament = playOut(ofSize(8, { playoffPlaces: 4 }));
    const { rounds, champion } = playoffsOf(tournament, seasonMatches(tournament));
    expect(
      rounds.map(({ name, slots }) => [
        name,
        ...slots.map(({ coaches }) => coaches.map((coach) => coach?.name).join(' v ')),
      ]),
    ).toEqual([
      ['Semi-finals', 'C0 v C3', 'C1 v C2'],
      ['Final', 'C0 v C1'],
    ]);
    expect(champion?.name).toBe('C0');
  });

  it('are never won on yards', () => {
    const { notes } = mergeGames(after(named('A B'), 'A 6 B 0', 'B 0 A 6'), [
      { ...game('A 0 B 0 9 1'), fixture: { tournamentId: 't', match: 'playoff-1-1' } },
    ]);
    expect(notes).toMatchObject([{ outcome: 'left-out', reason: expect.stringContaining('must be won on points') }]);
  });

  it('drop a final that a corrected semi-final has changed', () => {
    const played = playOut(ofSize(8, { playoffPlaces: 4 }));
    const semi = matchesOf(played).find(({ id }) => id === 'playoff-1-1')!;
    const corrected = withResult(played, semi, { points: [0, 3], yards: [0, 0], winner: 1 }, 0);
    expect(playoffsOf(corrected, seasonMatches(corrected)).champion).toBeUndefined();
  });
});
