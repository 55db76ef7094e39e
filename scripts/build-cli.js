import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildKernelIfStale } from './build-kernel.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = join(root, 'dist/node');
const entry = join(outdir, 'cli.js');

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// Node parses a CommonJS file twice over to import it, which for the vision libraries takes a second.
const requireVision = {
  name: 'require-vision',
  setup(build) {
    build.onResolve({ filter: /^@(tensorflow|techstark)\// }, ({ path }) => ({ path, namespace: 'required' }));
    build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `${path.includes('opencv') ? 'export default' : 'module.exports ='} requireFromHere('${path}');`,
    }));
  },
};

const NODE_BUNDLE = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  plugins: [requireVision],
  banner: {
    js: "import { createRequire } from 'node:module'; const requireFromHere = createRequire(import.meta.url);",
  },
};

export async function buildCliIfStale() {
  await buildKernelIfStale();
  const builtAt = changedAt(entry);
  const sources = readdirSync(join(root, 'src'), { recursive: true }).map((file) => join(root, 'src', file));
  if (sources.every((file) => changedAt(file) < builtAt)) return;

  const { build } = await import('esbuild').catch(() => {
    console.error('linejudge: the packages are not installed. Run "npm install" in the project folder first.');
    process.exit(1);
  });
  const { outputFiles } = await build({
    ...NODE_BUNDLE,
    entryPoints: [join(root, 'src/node/cli.ts')],
    outdir,
    splitting: true,
    write: false,
  });
  mkdirSync(outdir, { recursive: true });
  // Two commands may build at once, so each file appears whole, and the entry last.
  const entryLast = outputFiles.toSorted((a, b) => Number(a.path === entry) - Number(b.path === entry));
  for (const { path, contents } of entryLast) {
    const draft = join(outdir, `.${process.pid}-${basename(path)}`);
    writeFileSync(draft, contents);
    renameSync(draft, path);
  }
}
