import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSavedFile } from '../../src/engine/formats/saved-file';
import { viewOf } from '../../src/engine/game/view';

// These files stand for games that coaches have saved. Never regenerate them: a change that breaks one breaks theirs.
const open = async (name) =>
  (await readSavedFile(readFileSync(new URL(`../../fixtures/games/${name}`, import.meta.url)), name)).games[0];

it.each([
  ['tudor-2017.json', 'Hawks win 6–3', [21, 9.5]],
  ['toepro.json', 'Bears win 10–3', [65, 149]],
])('opens the saved game %s with the same result', async (name, result, netYards) => {
  const { scoreboard, boxScore, suspended } = viewOf(await open(name));
  expect([scoreboard.result.text, suspended]).toEqual([result, undefined]);
  expect(boxScore.flatMap(({ rows }) => rows)).toContainEqual(['Net yards', ...netYards]);
});

it('keeps the score and the clock of a game in which version 1 moved a touchdown to play 1', async () => {
  const { scoreboard, playByPlay } = viewOf(await open('corrected-version-1.json'));
  expect(scoreboard).toMatchObject({ score: [8, 0], situation: 'Play 2 of 4 at the Bears 25' });
  expect(scoreboard.timers[0]).toMatchObject({ seconds: 1200, runningSince: 1_767_225_627_000 });
  expect(playByPlay.filter(({ status }) => status === 'struck').map(({ id }) => id)).toEqual([6, 7, 8, 9, 10, 11]);
});

it('keeps every down of a game that version 2 corrected', async () => {
  const { scoreboard, playByPlay } = viewOf(await open('corrected-version-2.json'));
  expect(scoreboard).toMatchObject({ score: [6, 0], situation: 'Try at the Bears 2' });
  expect(playByPlay.filter(({ status }) => status !== 'stands')).toEqual([]);
  expect(playByPlay.find(({ review }) => review?.original === 'Thrown away').text).toBe('The receiver is named');
});

it('keeps a game by league rules, with its passes by sticks', async () => {
  const { scoreboard, boxScore } = viewOf(await open('league-version-3.json'));
  expect(scoreboard).toMatchObject({ score: [6, 0], period: '1st half', situation: 'Kickoff from the Hawks 30' });
  expect(boxScore.flatMap(({ rows }) => rows)).toContainEqual(['Passing yards', 75, 0]);
});
