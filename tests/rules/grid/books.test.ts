import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSavedFile } from '../../../src/engine/formats/saved-file';
import { stateOf } from '../../../src/engine/game/fold';
import { viewOf } from '../../../src/engine/game/view';
import { gridDiagramSchema } from '../../../src/engine/relay/grid-diagram';
import { demo as arenaBall } from '../../../src/rules/grid/arena-ball/demo';
import { demo as hexFootball } from '../../../src/rules/grid/hex-football/demo';
import { loadRulebook } from '../../../src/rules/rulebooks';
import { playDemo, tableFor } from './support';

describe.each([
  ['arena-ball', arenaBall, 'Wyverns win 1–0'],
  ['hex-football', hexFootball, 'Dwarves win 7–0'],
])('%s', (id, demo, result) => {
  it('plays its demo to the end, with every diagram fit for the relay', async () => {
    const table = await playDemo(id, demo, (each) =>
      expect(gridDiagramSchema.parse(each.diagram())).toEqual(each.diagram()),
    );
    expect(table.board().result?.text).toBe(result);
  });

  it('opens a game saved in format 1', async () => {
    const { games } = await readSavedFile(readFileSync(`fixtures/games/${id}.json`), id);
    const { scoreboard, playByPlay } = viewOf(games[0]);
    expect(scoreboard.result?.text).toBe(result);
    expect(playByPlay.filter(({ status }) => status === 'stands')).toHaveLength(games[0].log.entries.length);
  });

  it('has a test and a row of the manual for each rule, and a row for each house rule', async () => {
    const { rules, houseRules } = await loadRulebook(id);
    const manual = readFileSync('docs/grid-games.md', 'utf8').split('\n');
    const rowOf = (name) => manual.find((line) => line.startsWith(`| \`${name}\``)) ?? `no row for ${name}`;
    const tests = readdirSync(`tests/rules/grid/${id}`).map((file) =>
      readFileSync(`tests/rules/grid/${id}/${file}`, 'utf8'),
    );
    for (const [rule, { who }] of Object.entries(rules)) {
      expect(rowOf(rule)).toContain(`| ${who.join(', ')} `);
      expect(tests.join()).toContain(`describe('${rule}'`);
    }
    for (const rule of houseRules) expect(rowOf(rule.id)).toContain(`| \`${rule.values[0].value}\``);
  });
});

it.each([
  ['arena-ball', { attack: 9, large: true }, { large: true, note: expect.stringContaining('+9') }],
  ['hex-football', { dx: 14, dxLoss: 2 }, { note: 'ST 11, DX 14, adjusted 12' }],
])('takes a sheet of %s into the team’s next game', async (id, lines, piece) => {
  const { book, fold } = (await tableFor(id)).sheet('a2', lines).game();
  const next = await tableFor(id);
  for (const { prompt, answer } of book.carryOver!(stateOf(fold), 0, 1)) next.do(prompt, answer);
  expect([next.piece('b2'), next.next().id]).toMatchObject([piece, expect.stringMatching(/call|toss/)]);
});
