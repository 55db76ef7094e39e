import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const rangeIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).engines.node;

function installAs(version: string) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  return spawnSync(process.execPath, ['--import', pretend, 'scripts/install-packages.js'], { encoding: 'utf8' });
}

it('asks for the Node versions that Vite runs on', () => {
  expect(rangeIn('package.json')).toBe(rangeIn('node_modules/vite/package.json'));
});

it.each(['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.11.0'])('refuses Node %s in one line', (version) => {
  const { status, stderr } = installAs(version);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(`This is ${version}.`)]]);
});

it.each(['20.19.0', '22.12.0', '24.0.0'])('admits Node %s', (version) => {
  expect(installAs(version)).toMatchObject({ status: 0, stderr: '' });
});
