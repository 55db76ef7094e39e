import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (path) => (existsSync(new URL(path, root)) ? JSON.parse(readFileSync(new URL(path, root), 'utf8')) : {});
const { dependencies, devDependencies, engines } = read('package.json');

// No package is installed yet, so this reads the two kinds of range that `engines` uses by itself.
const admits = (range) =>
  process.versions.node.localeCompare(range.match(/[\d.]+/)[0], 'en', { numeric: true }) >= 0 &&
  (range.startsWith('>=') || range.startsWith(`^${parseInt(process.versions.node)}.`));

if (!engines.node.split(' || ').some(admits)) {
  console.error(`Line Judge needs Node.js 20.19 or a later 20, or 22.12 and up. This is ${process.versions.node}.`);
  process.exit(1);
}

// Every version is pinned, so a difference means that the package is missing or out of date.
const isInstalled = ([name, version]) => read(`node_modules/${name}/package.json`).version === version;

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing the packages…');
  const install = 'npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  if (spawnSync(install, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    console.error('The packages could not be installed. Check the connection, then run "npm ci".');
    process.exit(1);
  }
}
