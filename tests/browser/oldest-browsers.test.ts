import { buildSync, transformSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BUILD_TARGET } from '../../scripts/vite/build-target.js';
import { SAMPLE_STAGE, sampleAction, sampleGame } from '../engine/relay/samples';
import { paired } from '../node/server/support';
import { appFolder } from './support/app';
import { scriptPosingAs } from './support/compat-data';
import { appWithRelay } from './support/on-air';
import { lackingInScripts } from './support/script-features';
import { lackingInStyles } from './support/style-features';

const { app, relay } = appWithRelay();
const OBS_30 = ['chrome', '103'] as const;
const IPADOS_16 = ['safari_ios', '16.4'] as const;

const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name).replaceAll(sep, '/'));
const textOf = (files: string[]) => files.map((file) => readFileSync(file, 'utf8')).join('\n');

it('sees what a release lacks in a style sheet', () => {
  const css = `.a:has(b){height:1dvh;width:2cqw;rotate:1deg;color:color-mix(in srgb,red,blue);.c{top:0}}
    ;@container (width>1px){.d{overflow:clip}}`;
  expect(lackingInStyles(OBS_30, css)).toEqual([
    ':has',
    '@container',
    'color-mix()',
    'cqw',
    'dvh',
    'nesting',
    'rotate',
  ]);
});

describe('the app in Safari 16.4', () => {
  it('uses nothing that it lacks, except where it asks first', () => {
    const sources = filesIn('src', /(?<!\.d)\.tsx?$/).filter((file) => !/^src\/node\/|\/assembly\//.test(file));
    expect(lackingInScripts(IPADOS_16, sources)).toEqual([
      'StorageManager.estimate in src/ui/platform/storage/replay-store.ts',
    ]);
  });

  it('needs no style that it lacks, but for niceties', () => {
    const css = textOf(filesIn(appFolder, /\.css$/));
    const NICETIES = /^(cursor|content-visibility|contain-intrinsic|forced-color-adjust|justify-content: safe)/;
    expect(lackingInStyles(IPADOS_16, css).filter((name) => !NICETIES.test(name))).toEqual(['user-select']);
    expect(css.match(/-webkit-user-select/g)).toHaveLength(css.match(/[{;]user-select/g)!.length);
  });
});

describe('the overlay in OBS 30', () => {
  it('uses nothing that it lacks in the source that reaches it', () => {
    const { metafile } = buildSync({
      entryPoints: ['src/ui/overlay/main.tsx'],
      bundle: true,
      format: 'esm',
      packages: 'external',
      external: ['*.css'],
      metafile: true,
      write: false,
    });
    const [{ inputs }] = Object.values(metafile.outputs);
    const sources = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
    expect(sources).toContain('src/ui/components/grid/GridPicture.tsx');
    expect(lackingInScripts(OBS_30, sources)).toEqual([]);
  });

  it('draws with all that it lacks taken away, from scripts and styles that it can read', async () => {
    const referee = await paired(relay.url, 'referee');
    onTestFinished(() => referee.socket.close());
    referee.send({ type: 'state', game: sampleGame(), stage: SAMPLE_STAGE });
    referee.send({ type: 'action', action: sampleAction() });
    const page = await app.open('/overlay', { prepare: (opening) => opening.addInitScript(scriptPosingAs(OBS_30)) });
    await page.getByText('Bears').waitFor();
    expect(await page.evaluate('[typeof [].toSorted, typeof Object.groupBy]')).toEqual(['undefined', 'undefined']);
    await page.waitForFunction(() => {
      const canvas = document.querySelector('canvas')!;
      return canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    });

    // The page names its files, and its scripts name those that they load later.
    const files = new Set([join(appFolder, 'overlay.html')]);
    for (const file of files) {
      for (const [, name] of textOf([file]).matchAll(/\.\/(?:assets\/)?([\w.-]+\.(?:js|css))\b/g)) {
        files.add(join(appFolder, 'assets', name));
      }
    }
    const ending = (end: string) => [...files].filter((file) => file.endsWith(end));
    expect(ending('.css')).toContainEqual(expect.stringContaining('GridPicture'));
    expect(lackingInStyles(OBS_30, textOf(ending('.css')))).toEqual([]);
    expect(BUILD_TARGET).toContain(OBS_30.join(''));
    const rewritten = (file: string, target: string) => transformSync(textOf([file]), { target }).code;
    expect(ending('.js').filter((file) => rewritten(file, OBS_30.join('')) !== rewritten(file, 'esnext'))).toEqual([]);
  });
});
