import { expect, it } from 'vitest';
import { inFull, leagueRulesItemOf } from '../../../../src/engine/formats/league-rules-file';
import { STARTING_POINTS } from '../../../../src/engine/league/starting-points';
import {
  changeLeagueRules,
  createLeagueRules,
  listLeagueRules,
} from '../../../../src/ui/platform/storage/league-rules';
import { hasSomethingToLose } from '../../../../src/ui/platform/storage/something-to-lose';
import { backUp, restore } from './device';
import { emptyStorage } from './support';

const rules = await inFull({ name: 'Tuesday night', rulebook: 'toepro', options: { periods: 'halves' } });
const fileOf = (changes = {}) => [Buffer.from(JSON.stringify({ ...leagueRulesItemOf(rules), ...changes }))];
const set = (option) => changeLeagueRules(rules.name, (held) => ({ ...held, options: { ...held.options, ...option } }));
const names = async () => (await listLeagueRules()).map(({ name }) => name);

it.each(STARTING_POINTS)('makes rules from the starting point “$name”', async (point) => {
  expect((await inFull(point)).options).toMatchObject({ tackle: expect.any(String), ...point.options });
});

it('takes in a file once, and keeps other rules of the same name beside it', async () => {
  await restore(fileOf());
  expect((await restore(fileOf({ name: ' tuesday NIGHT' }))).leagueRules).toEqual([{ name: rules.name, isNew: false }]);
  await set({ passing: 'sticks' });
  expect((await restore(fileOf())).leagueRules).toEqual([
    { name: 'Tuesday night (2)', isNew: true, renamedFrom: rules.name },
  ]);
  await restore(fileOf());
  expect((await listLeagueRules()).map(({ options }) => options.passing)).toEqual(['sticks', 'figure']);
});

it.each([
  [{ options: { periods: 'thirds' } }, /"periods" cannot be "thirds". It takes: quarters, halves/],
  [{ options: { perods: 'halves' } }, /no house rule "perods"/],
  [{ rulebook: 'chess' }, /no rulebook "chess"/],
  [{ name: ' ' }, /"name" must have at least 1 character/],
  [{ version: 2 }, /newer Line Judge/],
])('refuses a file with %j, and names the cause', async (changes, reason) => {
  await expect(restore(fileOf(changes))).rejects.toThrow(reason);
  expect(await names()).toEqual([]);
});

it('keeps the changes of two tabs, and loses nothing to a name that is taken', async () => {
  await createLeagueRules(rules);
  await createLeagueRules({ ...rules, name: 'Playoffs' });
  await Promise.all([set({ stoppages: 1 }), set({ kickoffYard: 30 })]);
  await expect(changeLeagueRules(rules.name, (held) => ({ ...held, name: 'PLAYOFFS' }))).rejects.toThrow(/already/);
  await expect(createLeagueRules(rules)).rejects.toThrow(/already/);
  expect(await listLeagueRules()).toMatchObject([{ name: 'Playoffs' }, { options: { stoppages: 1, kickoffYard: 30 } }]);
});

it('counts them as something to back up, and restores them', async () => {
  await createLeagueRules(rules);
  expect(await hasSomethingToLose()).toBe(true);
  const backup = await backUp();
  await emptyStorage();
  await restore(backup);
  expect(await listLeagueRules()).toEqual([rules]);
});
