import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { appFolder, buildAppIfStale } from '../scripts/build-app.js';

it('builds no script that imports a worker’s entry, which WebKit would run a second time', async () => {
  await buildAppIfStale();
  const folder = join(appFolder, 'assets');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const importsWorker = (name: string) =>
    /(from|import)\W+[\w-]+\.worker-[\w-]+\.js/.test(readFileSync(join(folder, name), 'utf8'));
  expect(scripts).toContainEqual(expect.stringMatching(/^referee\.worker-/));
  expect(scripts.filter(importsWorker)).toEqual([]);
});
