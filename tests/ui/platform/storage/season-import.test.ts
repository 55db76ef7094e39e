import { expect, it } from 'vitest';
import { questionsOf } from '../../../../src/engine/tournament/questions';
import { withLateEntry } from '../../../../src/engine/tournament/season-changes';
import { withDefaults } from '../../../../src/rules/core';
import { importFiles } from '../../../../src/ui/platform/storage/import';
import { addTournament, loadTournament } from '../../../../src/ui/platform/storage/tournaments';
import { freshGame, playedOn, TEAMS } from '../../../support/tapped-game';
import { cup, fileOf, tags } from './device';
import './support';

it('counts a game under the season’s rules, and asks about one with another house rule', async () => {
  const { houseRules } = (await freshGame()).book;
  const options = withDefaults(houseRules);
  await addTournament({ ...cup, rules: { name: 'By the book', rulebook: 'tudor-2017', options } });
  const [{ id, values }] = houseRules;
  const games = [
    await freshGame({ id: 'same', options }),
    await freshGame({ id: 'other', options: { ...options, [id]: values[1].value } }),
  ];
  const { notes } = await importFiles([fileOf(...games.map((game) => playedOn(game)))], 'cup');
  expect(notes.map(({ outcome }) => outcome)).toEqual(['counted', 'left-out']);
  expect(questionsOf((await loadTournament('cup'))!)).toMatchObject([
    { kind: 'other-rules', claim: { game: { id: 'other' } } },
  ]);
});

it('counts a late entry’s game whose file came before the entry did', async () => {
  await addTournament(cup);
  const teams = [TEAMS[0], { ...TEAMS[1], name: 'Owls' }] as const;
  const game = playedOn(await freshGame({ teams, tags: { ...tags, match: 'c1-late.owls' } }));
  expect((await importFiles([fileOf(game)])).notes).toMatchObject([{ outcome: 'left-out' }]);
  const copy = withLateEntry(cup, { name: 'Owls', division: 'Division A' }, 0);
  const report = await importFiles([{ games: [], tournaments: [copy] }]);
  expect(report.news).toEqual(['Owls has entered.']);
  expect((await loadTournament('cup'))!.results).toMatchObject([{ match: 'c1-late.owls', game: { id: 'game' } }]);
});
