import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GameLog } from '../../src/engine/game/log';
import { mergeCopy, mergeGames, type Merge, type PlayedGame } from '../../src/engine/tournament/results';
import { seasonMatches } from '../../src/engine/tournament/schedule';
import { createTournament, MOST_COACHES } from '../../src/engine/tournament/tournament';
import { freshGame, playedOn } from '../../tests/support/tapped-game';
import { processorMs } from '../processor-time';
import { median, type Figure, type Section } from '../section';

const ENTRIES = 20_000;
const RUNS = 5;
/** Four times the work takes four times as long if it is linear, and sixteen times if it is quadratic. */
const GROWTH = { unit: 'times', atMost: 6 };

const medianOfRuns = (measure: () => number): number => median(Array.from({ length: RUNS }, measure));

/** A season in divisions of sixteen, of which every other game is placed by its names. */
function merging(coaches: number) {
  const entrants = Array.from({ length: coaches }, (_, at) => ({ name: `Coach ${at}`, division: `Pool ${at >> 4}` }));
  const empty = createTournament({ id: 'league', name: 'League', entrants });
  const games = seasonMatches(empty).map(({ id, coaches: [home, away] }, at): PlayedGame => {
    const points: [number, number] = [(at * 7) % 11, (at * 5) % 13];
    const winner = points[0] === points[1] ? null : points[0] > points[1] ? 0 : 1;
    const fixture = at % 2 ? { tournamentId: empty.id, match: id } : undefined;
    const score = { points, yards: [at % 75, at % 60] as [number, number], winner } as const;
    return { id: `game-${at}`, entries: 30, startedAt: at, teams: [home.name, away.name], fixture, score };
  });
  const timed = (merge: () => Merge): number =>
    medianOfRuns(() => {
      const startedMs = processorMs();
      const { results } = merge().tournament;
      if (results.length !== games.length) throw new Error(`${results.length} of ${games.length} games counted.`);
      return processorMs() - startedMs;
    });
  const played = mergeGames(empty, games).tournament;
  return {
    games: games.length,
    gamesMs: timed(() => mergeGames(empty, games)),
    copyMs: timed(() => mergeCopy(empty, played)),
  };
}

function opening(log: GameLog, entries: number): { ms: number; addedMb: number } {
  const folder = mkdtempSync(join(tmpdir(), 'linejudge-bench-'));
  try {
    const file = join(folder, 'game.json');
    writeFileSync(file, JSON.stringify({ ...log, entries: log.entries.slice(0, entries) }));
    const command = ['--import', 'tsx', 'benchmarks/open-game.ts', file, log.rulebook];
    const runs = Array.from({ length: RUNS }, () => JSON.parse(String(execFileSync(process.execPath, command))));
    if (runs[0].entries !== entries) throw new Error(`${runs[0].entries} of ${entries} entries were opened.`);
    return { ms: median(runs.map(({ ms }) => ms)), addedMb: median(runs.map(({ addedMb }) => addedMb)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function reportMerging(report: (figure: Figure) => void): void {
  const whole = merging(MOST_COACHES);
  const quarter = merging(MOST_COACHES / 4);
  report({
    name: `merging ${whole.games} games of ${MOST_COACHES} coaches`,
    value: whole.gamesMs,
    unit: 'ms',
    atMost: 1000,
  });
  report({ name: 'merging them as a tournament file', value: whole.copyMs, unit: 'ms', atMost: 1000 });
  report({ name: `against ${quarter.games} games`, value: whole.gamesMs / quarter.gamesMs, ...GROWTH });
}

async function reportOpening(report: (figure: Figure) => void): Promise<void> {
  // A playoff in which nobody scores goes on for ever.
  const { log } = playedOn(await freshGame({ needsWinner: true }), ENTRIES);
  const whole = opening(log, ENTRIES);
  const quarter = opening(log, ENTRIES / 4);
  report({ name: `opening a log of ${ENTRIES} entries`, value: whole.ms, unit: 'ms' });
  report({ name: `against ${ENTRIES / 4} entries`, value: whole.ms / quarter.ms, ...GROWTH });
  report({ name: 'peak memory that opening it adds', value: whole.addedMb, unit: 'MB', atMost: 200 });
}

export default {
  summary: `the largest season and the longest game, in Node: processor time, median of ${RUNS}`,
  async run(report) {
    reportMerging(report);
    await reportOpening(report);
  },
} satisfies Section;
