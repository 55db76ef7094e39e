import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSavedFile } from '../../src/engine/formats/saved-file';
import { viewOf } from '../../src/engine/game/view';

// These files stand for games that coaches have saved. Never regenerate them: a change that breaks one breaks theirs.
it.each([
  ['tudor-2017.json', 'Hawks win 6–3', [21, 9.5]],
  ['toepro.json', 'Bears win 10–3', [65, 149]],
])('opens the saved game %s with the same result', async (name, result, netYards) => {
  const { games } = await readSavedFile(readFileSync(new URL(`../../fixtures/games/${name}`, import.meta.url)), name);
  const { scoreboard, boxScore, suspended } = viewOf(games[0]);
  expect([scoreboard.result.text, suspended]).toEqual([result, undefined]);
  expect(boxScore.flatMap(({ rows }) => rows)).toContainEqual(['Net yards', ...netYards]);
});
