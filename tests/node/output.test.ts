import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from './server/support';

const JUDGE = ['judge', 'fixtures/records/version-1.json', '--json'];

function runInto(path: string, flags: string, args: string[]) {
  const output = openSync(path, flags);
  onTestFinished(() => closeSync(output));
  return spawnSync(process.execPath, ['bin/linejudge.js', ...args], {
    stdio: ['ignore', output, 'pipe'],
    encoding: 'utf8',
  });
}

function emptyFile() {
  const path = join(scratchFolder(), 'output.json');
  writeFileSync(path, '');
  return path;
}

it('writes a whole record to a file', () => {
  const path = emptyFile();
  expect(runInto(path, 'w', JUDGE).status).toBe(0);
  expect(JSON.parse(readFileSync(path, 'utf8')).ruling.kind).toBe('tackle');
});

it.each([[JUDGE], [['--help']], [['survey', '--help']]])('fails when the output of %j cannot be written', (args) => {
  const { status, stderr } = runInto(emptyFile(), 'r', args);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^linejudge: cannot write the output: .+\.\n$/)]);
});

// Only Linux has a device that is always full.
if (process.platform === 'linux') {
  it('says that the disk is full', () => {
    const { status, stderr } = runInto('/dev/full', 'w', JUDGE);
    expect([status, stderr]).toEqual([1, 'linejudge: cannot write the output: the disk is full.\n']);
  });

  it('fails when only a part of the output fits', () => {
    const command = ['-c', 'ulimit -f 1; "$@" >"$0"', emptyFile(), process.execPath, 'bin/linejudge.js', ...JUDGE];
    const { status, stderr } = spawnSync('sh', command, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, 'linejudge: cannot write the output: the file has reached its size limit.\n']);
  });
}

it('stops quietly when its reader has had enough', async () => {
  const child = spawn(process.execPath, ['bin/linejudge.js', ...JUDGE]);
  child.stdout.destroy();
  const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect([status, said]).toEqual([0, []]);
});
