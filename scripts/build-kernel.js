import { readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(import.meta.url);
const kernel = fileURLToPath(new URL('../src/vision/kernel', import.meta.url));
const assembly = join(kernel, 'assembly');
// As a module, the kernel reaches Node, the workers and the tests in one way, with nothing to fetch.
const target = join(kernel, 'binary.js');

const FLAGS = '-O3 --enable simd --runtime stub --noAssert --importMemory --noExportMemory'.split(' ');

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function buildKernelIfStale() {
  const sources = [script, ...readdirSync(assembly).map((file) => join(assembly, file))];
  if (sources.every((file) => changedAt(file) < changedAt(target))) return;

  const { main } = await import('assemblyscript/asc').catch(() => {
    console.error('linejudge: the packages are not installed. Run "npm install" in the project folder first.');
    process.exit(1);
  });
  let binary;
  const { error, stderr } = await main(['index.ts', '--baseDir', assembly, '--outFile', 'kernel.wasm', ...FLAGS], {
    writeFile: (_, contents) => void (binary = contents),
  });
  if (error) throw new Error(`The kernel did not build.\n${stderr}`);
  // Two commands may build at once, so the file appears whole.
  const draft = `${target}.${process.pid}`;
  writeFileSync(draft, `export const KERNEL_BINARY = new Uint8Array([${binary.join()}]);\n`);
  renameSync(draft, target);
}

if (process.argv[1] === script) await buildKernelIfStale();
