import { expect, it } from 'vitest';
import { creditsOf } from '../../../../src/engine/game/credits';
import type { Game } from '../../../../src/engine/game/game';
import { CREDIT_PROMPT } from '../../../../src/engine/game/naming';
import { viewOf } from '../../../../src/engine/game/view';
import { questionsOf } from '../../../../src/engine/tournament/questions';
import { withLateEntry } from '../../../../src/engine/tournament/season-changes';
import { seasonTotalsOf } from '../../../../src/engine/tournament/season-totals';
import { withDefaults } from '../../../../src/rules/core';
import { storeGame } from '../../../../src/ui/platform/storage/games';
import { importFiles } from '../../../../src/ui/platform/storage/import';
import { addTournament, loadTournament } from '../../../../src/ui/platform/storage/tournaments';
import { ROSTERED } from '../../../support/rosters';
import { after, freshGame, playedOn, TEAMS } from '../../../support/tapped-game';
import { cup, cupMatches, fileOf, tags } from './device';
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

it('has totals that equal the sums of its box scores, before and after a credit is corrected', async () => {
  await addTournament(cup);
  const first = playedOn(await freshGame({ id: 'first', teams: ROSTERED, tags }));
  const teams = [ROSTERED[1], ROSTERED[0]] as const;
  const second = playedOn(await freshGame({ id: 'second', teams, tags: { ...tags, match: 'c2-c1' } }));
  const inBoxScores = (...games: Game[]) => {
    const yards = {};
    for (const game of games)
      for (const [, player, , gained] of viewOf(game).boxScore.find(({ title }) => title === 'Rushing')!.rows)
        yards[player] = (yards[player] ?? 0) + Number(gained);
    return yards;
  };
  const inSeason = async () =>
    Object.fromEntries(
      seasonTotalsOf(await cupMatches()).flatMap(({ number, name, figures }) =>
        figures.carries ? [[`#${number} ${name}`, figures.rushingYards]] : [],
      ),
    );
  await storeGame(first, 0);
  await importFiles([fileOf(second)]);
  expect(await inSeason()).toEqual(inBoxScores(first, second));

  const { team, down, part } = creditsOf(first).find((credit) => credit.part === 'runner')!;
  const player = ROSTERED[team].roster.players.find(({ number }) => number === '33')!.id;
  const corrected = after(first, { type: 'answer', prompt: CREDIT_PROMPT, answer: { team, down, part, player } });
  await storeGame(corrected, first.log.entries.length);
  expect(Object.keys(await inSeason())).toHaveLength(3);
  expect(await inSeason()).toEqual(inBoxScores(corrected, second));
});
