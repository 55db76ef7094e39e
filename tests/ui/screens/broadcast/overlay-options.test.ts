import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { remember } from '../../../../src/ui/platform/settings/this-device';
import { keepOptions, optionsFor } from '../../../../src/ui/screens/broadcast/overlay-options';

it('keeps each table’s side camera through a change of table, also one that was stored by itself', () => {
  remember(JSON.parse(readFileSync('fixtures/local-storage/linejudge.broadcast.json', 'utf8')));
  const third = optionsFor(3);
  expect(third.camera).toMatchObject({ width: 1280 });
  expect(optionsFor(1)).toEqual({ ...third, table: 1, camera: undefined });
  keepOptions({ ...optionsFor(1), delay: 200 });
  keepOptions(optionsFor(2));
  expect([optionsFor(3), optionsFor(1).delay]).toEqual([third, 200]);
});
