import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { benchClip } from './browser/support/play';

const scratch = mkdtempSync(join(tmpdir(), 'linejudge-package-'));
const [source, home] = ['source', 'home'].map((name) => join(scratch, name));
const installed = join(home, 'node_modules/linejudge');
const bin = join(installed, 'bin/linejudge.js');
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
let files: string[];

function run(cwd: string, program: string, ...args: string[]) {
  const options = { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 } as const;
  // On Windows npm is a batch file, which only a shell can start, and a home folder often has a space in its name.
  return program === 'npm'
    ? execSync(`npm ${args.map((arg) => `"${arg}"`).join(' ')}`, options)
    : execFileSync(program, args, options);
}

function link(name: string, into: string) {
  mkdirSync(dirname(join(into, name)), { recursive: true });
  symlinkSync(realpathSync(name), join(into, name), 'junction');
}

// It packs a copy, since packing rebuilds what other tests are running. Links stand in for the registry.
beforeAll(() => {
  for (const name of readdirSync('.').filter(
    (each) => !/^(\.|node_modules$|dist$)/.test(each) || /^\.git(ignore|attributes)$/.test(each),
  )) {
    cpSync(name, join(source, name), { recursive: true, filter: (path) => !/[\\/]\.\w/.test(path) });
  }
  link('node_modules', source);
  const [packed] = JSON.parse(
    run(source, 'npm', 'pack', '--json', '--ignore-scripts=false', '--foreground-scripts=false'),
  );
  files = packed.files.map(({ path }) => path);
  mkdirSync(installed, { recursive: true });
  run(source, 'tar', '-xzf', packed.filename, '-C', installed, '--strip-components=1');
  for (const name of Object.keys(dependencies)) link(`node_modules/${name}`, home);
}, 600_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it('carries the app, the models and the demo, and neither the bench nor the source', () => {
  for (const wanted of [/^dist\/app\/overlay\.html$/, /^models\/.*\.bin$/, /^dist\/app\/.*\.mp4$/, /^LICENSE$/]) {
    expect(files).toContainEqual(expect.stringMatching(wanted));
  }
  expect(files.filter((path) => /^(fixtures|src|tests|scripts|benchmarks|models\/training)\//.test(path))).toEqual([]);
});

it('depends on every package that it imports', () => {
  const imported = files
    .filter((path) => /^dist\/(node|library)\//.test(path))
    .flatMap((path) => [
      ...readFileSync(join(installed, path), 'utf8').matchAll(
        /(?:^(?:import|export|\}) (?:.* )?from |^import |(?:import|requireFromHere)\()["']((?:@[\w-]+\/)?\w[\w:-]*)/gm,
      ),
    ])
    .map(([, name]) => name);
  expect(imported).toEqual(expect.arrayContaining(['ws', '@techstark/opencv-js']));
  expect([...new Set(imported)].filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});

/** `start` is whatever `program` needs before the command's own arguments. */
function itWorksAs(program: string, ...start: string[]) {
  it('serves the app and the relay', async () => {
    const env = { ...process.env, LINEJUDGE_HOME: join(home, 'settings') };
    const server = spawn(program, [...start, 'serve', '--port', '0'], {
      cwd: home,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(server, 'exit');
    // Windows cannot delete the folder that a process is running in.
    onTestFinished(async () => {
      server.kill();
      await ended;
    });
    const root = `http://127.0.0.1:${/:(\d+)\//.exec(String(await once(server.stdout, 'data')))![1]}/`;
    for (const page of ['', 'overlay']) {
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(root + page)).text())!;
      expect((await fetch(new URL(script, root))).headers.get('content-type')).toContain('javascript');
    }
    expect(await (await fetch(`${root}api/state`)).json()).toMatchObject({ version: 1, game: null });
  });

  it('reviews a video', { timeout: 300_000 }, () => {
    const { video, truth } = benchClip('tackle-1');
    const setup = video.replace('.mp4', '.setup.json');
    const { ruling } = JSON.parse(run(home, program, ...start, 'review', video, '--setup', setup, '--json'));
    expect(ruling.kind).toBe(truth.ruling.kind);
    expect(ruling.spotYard).toBeCloseTo(truth.ruling.spotYard, 0);
  });

  it('judges a record', () => {
    const printed = run(home, program, ...start, 'judge', resolve('fixtures/records/version-1.json'));
    expect(printed).toMatch(/tackled at the 29, loss of 1\.3/i);
  });
}

describe('unpacked from its tarball', () => itWorksAs(process.execPath, bin));

// Nothing stands in for the registry here, since the order in which npm unpacks the dependencies is under test.
describe('installed globally from a git URL', () => {
  const prefix = join(scratch, 'global');

  const git = (...args: string[]) =>
    run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);

  beforeAll(() => {
    git('init');
    git('add', '.');
    git('commit', '--no-gpg-sign', '--message', 'The source as it stands');
    const flags = ['--ignore-scripts=false', '--prefer-offline', '--no-audit'];
    run(home, 'npm', 'install', '--global', '--prefix', prefix, ...flags, `git+${pathToFileURL(source)}`);
  }, 900_000);

  it('keeps its line endings in a checkout by Git for Windows', () => {
    const clone = join(scratch, 'clone');
    git('clone', '--config', 'core.autocrlf=true', '.', clone);
    const endings = run(clone, 'git', 'ls-files', '--eol');
    expect(endings).toMatch(/w\/lf .*bin\/linejudge\.js/);
    expect(endings).not.toMatch(/w\/(crlf|mixed)/);
  });

  // On Windows the command is a batch file, which only a shell can start.
  if (process.platform === 'win32')
    itWorksAs(process.execPath, join(prefix, 'node_modules/linejudge/bin/linejudge.js'));
  else itWorksAs(join(prefix, 'bin/linejudge'));
});

it('judges a record for a typed program that imports it', () => {
  const { ruling, ...unruled } = benchClip('touchdown-1').truth;
  writeFileSync(
    join(home, 'program.mts'),
    `import { judgeRecord, readRecord } from 'linejudge';
    const { ruling } = judgeRecord(readRecord(${JSON.stringify(JSON.stringify(unruled))}));
    // @ts-expect-error The types are real: a spot is no string.
    const spot: string = ruling.spotYard;
    console.log(ruling.kind);`,
  );
  run(
    home,
    process.execPath,
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'program.mts',
  );
  expect(run(home, process.execPath, 'program.mjs').trim()).toBe(ruling.kind);
});
