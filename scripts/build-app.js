import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { buildKernelIfStale } from './build-kernel.js';

const root = fileURLToPath(new URL('..', import.meta.url));
export const appFolder = join(root, 'dist/app');

const INPUTS = [
  'src',
  'public',
  'models',
  'scripts/vite',
  'index.html',
  'overlay.html',
  'vite.config.ts',
  'package-lock.json',
];
const ABANDONED_LOCK_MS = 180_000;

const stat = (path) => statSync(path, { throwIfNoEntry: false });
const changedAt = (path) => stat(path)?.mtimeMs ?? 0;

function isStale() {
  const builtAt = changedAt(join(appFolder, 'index.html'));
  const within = (path) => (stat(path)?.isDirectory() ? readdirSync(path, { recursive: true }) : []);
  return INPUTS.map((input) => join(root, input))
    .flatMap((path) => [path, ...within(path).map((file) => join(path, file))])
    .some((path) => changedAt(path) > builtAt);
}

/** Test files run side by side, and only one of them may build. */
async function withLock(work) {
  const lock = join(root, '.cache/build-app.lock');
  mkdirSync(join(root, '.cache'), { recursive: true });
  for (;;) {
    try {
      mkdirSync(lock);
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      if (Date.now() - stat(lock)?.mtimeMs > ABANDONED_LOCK_MS) rmSync(lock, { recursive: true, force: true });
      await sleep(200);
    }
  }
  try {
    await work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

export const buildAppIfStale = () =>
  withLock(async () => {
    await buildKernelIfStale();
    if (!isStale()) return;
    console.error('Building the app…');
    const startedAt = new Date();
    const vite = join(root, 'node_modules/vite/bin/vite.js');
    const { status, stdout, stderr } = spawnSync(process.execPath, [vite, 'build', '--logLevel', 'warn'], {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, NODE_ENV: 'production' },
    });
    if (status !== 0) throw new Error(`The app did not build.\n${stdout}${stderr}`);
    // A file saved during the build still counts as newer.
    utimesSync(join(appFolder, 'index.html'), startedAt, startedAt);
  });
