import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { withCard, withoutCard } from '../../../../src/engine/combine/corrections';
import { EMPTY_SHEET } from '../../../../src/engine/combine/sheet';
import { savedSheet } from '../../../../src/ui/platform/storage/combine-sheet';
import { hasSomethingToLose } from '../../../../src/ui/platform/storage/something-to-lose';
import { afterHeat } from '../../../engine/combine/support';
import { backUp, restore } from './device';
import './support';

const KEY = 'linejudge.combine';
const LANES = [-100, 100].map((y) => ({ y, speed: 12 }));
const sheet = afterHeat(EMPTY_SHEET, LANES);
const [first, second] = sheet.cards;
const storage = new Map<string, string>();
const local = { getItem: (key) => storage.get(key) ?? null, setItem: (key, text) => void storage.set(key, text) };
const stored = () => JSON.parse(storage.get(KEY));

beforeEach(() => {
  storage.clear();
  vi.stubGlobal('localStorage', local);
  savedSheet.state.update({ sheet: EMPTY_SHEET, fault: undefined });
});
afterEach(() => vi.unstubAllGlobals());

it('makes each change to what is stored now, so that another tab’s is kept', () => {
  savedSheet.save(sheet);
  storage.set(KEY, JSON.stringify(withCard(sheet, first.id, { name: 'Flash' })));
  savedSheet.change((now) => withCard(now, second.id, { name: 'Tank' }));
  expect(stored().cards.map(({ name }) => name)).toEqual(['Flash', 'Tank']);
});

it.each([
  ['damaged', '{"version":1,"cards":'],
  ['newer', '{"version":2}'],
])('never writes over cards that are %s, and backs up the new ones', async (fault, text) => {
  storage.set(KEY, text);
  savedSheet.change(() => sheet);
  expect([storage.get(KEY), savedSheet.state.get()]).toEqual([text, { sheet, fault }]);
  expect(JSON.parse(String(await backUp()))).toEqual([sheet]);
});

it('keeps the cards on screen, and says so, while storage is full', () => {
  vi.spyOn(local, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  savedSheet.change(() => sheet);
  expect(savedSheet.state.get()).toEqual({ sheet, fault: 'full' });
  savedSheet.change((now) => now);
  expect([stored(), savedSheet.state.get().fault]).toEqual([sheet, undefined]);
});

it('restores a backup’s cards on a new device, once', async () => {
  savedSheet.save(sheet);
  expect(await hasSomethingToLose()).toBe(true);
  const backup = await backUp();
  storage.clear();
  expect([(await restore(backup)).cards, (await restore(backup)).cards, stored()]).toEqual([2, 0, sheet]);
});

it('keeps later runs and names when an earlier backup is restored', async () => {
  savedSheet.save(sheet);
  const backup = await backUp();
  savedSheet.save(withoutCard(withCard(afterHeat(sheet, LANES), first.id, { name: 'Flash' }), second.id));
  await restore(backup);
  expect(stored().cards.map(({ name }) => name)).toEqual(['Flash', 'Base 2']);
  expect(stored().runs.map(({ cardId }) => cardId)).toEqual([first.id, second.id, first.id]);
});

it('names the fault in a backup’s cards', async () => {
  const broken = Buffer.from(JSON.stringify([{ ...sheet, cards: [first] }]));
  await expect(restore([broken])).rejects.toThrow('the combine’s cards');
});
