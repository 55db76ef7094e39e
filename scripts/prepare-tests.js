import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildAppIfStale } from './build-app.js';
import { buildCliIfStale } from './build-cli.js';
import { findChromium, findProgram } from './find-program.js';

const PROGRAMS = [
  {
    name: 'Chromium',
    find: findChromium,
    debianPackage: 'chromium',
    darwin: 'brew install --cask google-chrome',
    win32: 'winget install Google.Chrome',
    otherwise: 'or set CHROMIUM_PATH to a Chrome, Chromium or Edge that you have',
  },
  {
    name: 'ffmpeg',
    find: () => findProgram('ffmpeg') && findProgram('ffprobe'),
    debianPackage: 'ffmpeg',
    darwin: 'brew install ffmpeg',
    win32: 'winget install Gyan.FFmpeg',
    otherwise: 'or put ffmpeg and ffprobe on the PATH',
  },
];

async function findMissing() {
  const found = await Promise.all(PROGRAMS.map(({ find }) => find()));
  return PROGRAMS.filter((_, index) => !found[index]);
}

const APT_GET = 'DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300';

function aptInstall(packages) {
  const command = `${APT_GET} update; ${APT_GET} install -y --no-install-recommends ${packages.join(' ')}`;
  return once(spawn(command, { shell: true, stdio: ['ignore', 'ignore', 'inherit'] }), 'exit');
}

let missing = await findMissing();
let installing;
// Root means a container or CI. On someone's own computer, what to install is their choice.
if (missing.length > 0 && process.getuid?.() === 0 && findProgram('apt-get')) {
  console.error(`Installing ${missing.map(({ name }) => name).join(' and ')}…`);
  installing = aptInstall(missing.map(({ debianPackage }) => debianPackage));
}

// The packages and the builds need neither program, so they use the time that installing takes.
try {
  await import('./install-packages.js');
  await buildCliIfStale();
  await buildAppIfStale();
} finally {
  await installing;
}

missing = await findMissing();
for (const program of missing) {
  const command = program[process.platform] ?? `sudo apt-get install ${program.debianPackage}`;
  console.error(`${program.name} is needed, and was not found. Run "${command}", ${program.otherwise}.`);
}
if (missing.length > 0) process.exit(1);
