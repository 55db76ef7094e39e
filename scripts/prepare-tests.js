// Installs and builds what the tests need. `--engines` adds WebKit and Firefox.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildAppIfStale } from './build-app.js';
import { buildCliIfStale } from './build-cli.js';
import { findProgram, toolFolder } from './find-program.js';
import { adviceOn, ALWAYS_NEEDED, ENGINE_PROGRAMS, findMissing } from './test-programs.js';

const APT_GET = 'DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300';

const run = (command, ...args) => once(spawn(command, args, { stdio: ['ignore', 'ignore', 'inherit'] }), 'exit');

function aptInstall(programs) {
  // Root means a container or CI. On someone's own computer, what to install is their choice.
  if (programs.length === 0 || process.getuid?.() !== 0 || !findProgram('apt-get')) return undefined;
  console.error(`Installing ${new Intl.ListFormat('en').format(programs.map(({ name }) => name))}…`);
  const packages = programs.flatMap(({ debianPackages }) => debianPackages).join(' ');
  return run('sh', '-c', `${APT_GET} update; ${APT_GET} install -y --no-install-recommends ${packages}`);
}

function condaInstall({ name, condaPackage }) {
  if (!findProgram('micromamba')) return undefined;
  console.error(`Installing ${name} under .tools…`);
  return run('micromamba', 'create', '-q', '-y', '-p', toolFolder(condaPackage), '-c', 'conda-forge', condaPackage);
}

const engines = process.argv.includes('--engines') ? Object.values(ENGINE_PROGRAMS).flat() : [];
const absent = await findMissing([...ALWAYS_NEEDED, ...engines]);
const installing = Promise.all([
  aptInstall(absent.filter(({ debianPackages }) => debianPackages)),
  ...absent.filter(({ condaPackage }) => condaPackage).map(condaInstall),
]);

// The packages and the builds need none of the programs, so they use the time that installing takes.
try {
  await import('./install-packages.js');
  await buildCliIfStale();
  await buildAppIfStale();
} finally {
  await installing;
}

const missing = await findMissing(absent);
for (const program of missing) console.error(adviceOn(program));
// The tests of a missing engine fail by themselves, with the same advice, so the other projects can still be run.
if (missing.some((program) => ALWAYS_NEEDED.includes(program))) process.exit(1);
