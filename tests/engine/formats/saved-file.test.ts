import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { readSavedFile } from '../../../src/engine/formats/saved-file';
import { GAME_VERSION } from '../../../src/engine/game/log';
import { boxScoreCsv, playByPlayCsv } from '../../../src/engine/game/sheets';
import { viewOf } from '../../../src/engine/game/view';
import { createTournament, TOURNAMENT_VERSION } from '../../../src/engine/tournament/tournament';
import { RULEBOOKS } from '../../../src/rules/rulebooks';
import { after, freshGame, playedOn, TEAMS } from '../../support/tapped-game';

const readText = (text: string) => readSavedFile(Buffer.from(text), 'x.json');
const read = (contents: unknown) => readText(JSON.stringify(contents));

async function correctedGame(header = {}) {
  const game = playedOn(await freshGame(header), 12);
  const { id } = game.fold.steps.findLast(({ prompt }) => prompt.kind === 'watch')!.entry;
  const undone = after(after(game, { type: 'wave-off', target: id }), { type: 'undo' });
  return after(undone, {
    type: 'overrule',
    target: id,
    answer: { report: { kind: 'tackle', spotYard: 60 } },
    note: '=bumped',
  });
}

const game = await correctedGame();
const { log } = game;
const cup = createTournament({ id: 'cup', name: 'Cup', entrants: [{ name: 'A' }, { name: 'B' }] });

it.each(RULEBOOKS.map(({ id }) => id))('reads back an exported game of %s', async (rulebook) => {
  const played = playedOn(await freshGame({ rulebook }), 40);
  const { games } = await read(played.log);
  expect(viewOf(games[0])).toEqual(viewOf(played));
});

it('reads a backup that Windows has saved again', async () => {
  const text = `\uFEFF${JSON.stringify([cup, log], null, 2).replaceAll('\n', '\r\n')}`;
  const { games, tournaments } = await readSavedFile(Buffer.from(text, 'utf16le'), 'x.json');
  expect([tournaments, games[0].log]).toEqual([[cup], log]);
});

it.each<[string, unknown]>([
  ['not a Line Judge game', { version: 1 }],
  ['not a Line Judge game', [null]],
  ['holds no games', []],
  ['a newer Line Judge', { ...log, version: GAME_VERSION + 1, entries: 'changed' }],
  ['a newer Line Judge', { ...cup, version: TOURNAMENT_VERSION + 1 }],
  ['no rulebook "rugby"', { ...log, rulebook: 'rugby' }],
  ['no house rule "speed"', { ...log, options: { speed: 1 } }],
  ['"teams" is missing', { ...log, teams: undefined }],
  ['"teams[0].color"', { ...log, teams: [{ name: 'A', color: 'url(x)' }, TEAMS[1]] }],
  ['entry 1 is missing', { ...log, entries: log.entries.slice(1) }],
  ['entry 1 does not fit', { ...log, entries: [{ ...log.entries[0], prompt: 'dance' }] }],
  ['was not the latest', { ...log, entries: [...log.entries.slice(0, 2), { id: 3, at: 0, type: 'undo', target: 1 }] }],
  ['at most 20000', { ...log, entries: Array(20_001).fill(log.entries[0]) }],
  [
    'too many corrections',
    {
      ...log,
      entries: Array.from({ length: 1100 }, (_, at) => ({ id: at + 1, at, type: 'overrule', target: 1, answer: null })),
    },
  ],
  ['cannot fill 3 playoff places', { ...cup, playoffPlaces: 3 }],
  ['the same id', { ...cup, coaches: cup.coaches.map((coach) => ({ ...coach, id: 'c1' })) }],
])('refuses a file and says: %s', async (cause, contents) => {
  await expect(read(contents)).rejects.toThrow(cause);
});

it.each([
  ['is empty', ''],
  ['is cut short', JSON.stringify(log).slice(0, 300)],
  ['is nested more than', '['.repeat(100_000)],
])('refuses text that %s', async (cause, text) => {
  await expect(readText(text)).rejects.toThrow(`x.json cannot be used: it ${cause}`);
});

it('names what is damaged in a backup, and keeps the rest', async () => {
  const team = { format: 'linejudge-team', version: 1, name: 'Owls', color: 'blue' };
  const { games, tournaments, backup } = await read([{ ...log, entries: log.entries.slice(1) }, log, 7, cup, team]);
  expect([games[0].log, tournaments]).toEqual([log, [cup]]);
  expect(backup!.damaged).toEqual([
    { title: expect.stringMatching(/^Hawks v Bears \(.+ 202[56]\)$/), reason: 'Entry 1 is missing or out of order.' },
    { title: 'Item 3 of the backup', reason: 'It is not a Line Judge game or tournament.' },
    { title: 'Owls', reason: expect.stringContaining('"color"') },
  ]);
});

const pathsIn = (value: unknown): string[][] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
    : [];

it('gives a game that can be shown, or one plain line, however a file is damaged', async () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 20 }),
    fc.constantFrom(undefined, 1e300, '__proto__', 'undo', 'touchdown'),
  );
  const check = fc.asyncProperty(fc.constantFrom(...pathsIn([log, cup])), junk, async (path, value) => {
    const damaged = structuredClone([log, cup]);
    path.slice(0, -1).reduce((inner, key) => inner[key], damaged)[path.at(-1)!] = value;
    const outcome = await read([damaged[Number(path[0])]]).catch((error: Error) => error);
    if (outcome instanceof Error)
      expect([outcome.cause.name, outcome.message.includes('\n')]).toEqual(['Error', false]);
    else for (const each of outcome.games) expect(playByPlayCsv(viewOf(each))).toContain('Entry');
  });
  await fc.assert(check, { seed: 5, numRuns: 1500 });
});

it('writes both calls in the play-by-play, and no formula in either sheet', async () => {
  const view = viewOf(
    await correctedGame({
      teams: [
        { ...TEAMS[0], name: '=HYPERLINK("x")' },
        { ...TEAMS[1], name: '@Bears' },
      ],
    }),
  );
  const line = view.playByPlay.find(({ review }) => review)!;
  const rows = Papa.parse(playByPlayCsv(view), { header: true }).data;
  expect(rows).toContainEqual(
    expect.objectContaining({
      Entry: String(line.id),
      'Called by': 'official',
      'First called': expect.stringContaining(line.review!.original),
      Note: "'=bumped",
    }),
  );
  const cells = Papa.parse<string[]>(playByPlayCsv(view) + boxScoreCsv(view).slice(1)).data.flat();
  expect(cells).toContain(`'=HYPERLINK("x")`);
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
});
