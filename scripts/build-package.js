// npm runs this before it packs, and when it installs from a git URL.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildAppIfStale } from './build-app.js';
import { buildCliIfStale } from './build-cli.js';
import './install-packages.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const library = join(root, 'dist/library');

function declareTypes() {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', join(root, 'scripts/tsconfig.library.json')], { stdio: ['ignore', 2, 2] });
  // The source names its modules as a bundler does, and Node's way of resolving wants whole file names.
  for (const name of readdirSync(library, { recursive: true }).filter((each) => each.endsWith('.d.ts'))) {
    const file = join(library, name);
    const whole = (path) => (existsSync(join(dirname(file), `${path}.d.ts`)) ? `${path}.js` : `${path}/index.js`);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(?<=(?:from |import\()['"])\.[^'"]*/g, whole));
  }
}

/**
 * To prepare a git URL, npm runs a second `npm install` in a temporary clone. That one inherits `--global`, so it puts
 * a link to the clone where the package is about to be unpacked, and the package would be deleted with the clone.
 * The link would also swallow dependencies as they are unpacked. So package.json bundles one small one: npm unpacks a
 * package that has `bundleDependencies` before it starts on any other.
 */
function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global_prefix: prefix } = process.env;
  if (!gitUrl || !prefix) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/linejudge');
  if (!existsSync(place) || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

undoLinkToClone();
// Bundles from earlier builds would otherwise be packed too.
for (const folder of [library, join(root, 'dist/node')]) rmSync(folder, { recursive: true, force: true });
await buildCliIfStale();
await buildAppIfStale();
const { build } = await import('esbuild');
// With nothing of Node's in it, so that a browser's bundler can take it too.
await build({
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  packages: 'external',
  entryPoints: [join(root, 'src/index.ts')],
  outdir: library,
});
declareTypes();
