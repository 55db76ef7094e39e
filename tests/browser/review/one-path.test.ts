import { unzipSync } from 'fflate';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { benchClip, button, chooseFile } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { openInBooth, share } from './support';

const app = sharedApp();

it.each(['tackle-2', 'pass-1'])(
  'makes the same record of %s in the booth as on the command line',
  async (name) => {
    const { video } = benchClip(name);
    const setup = video.replace('.mp4', '.setup.json');
    const command = ['bin/linejudge.js', 'review', video, '--setup', setup, '--json'];
    const printed = JSON.parse((await promisify(execFile)(process.execPath, command, { maxBuffer: 1e8 })).stdout);

    const page = await openInBooth(app, video);
    await button(page, 'Cancel').click();
    await chooseFile(page, 'Use a set-up file', setup);
    await button(page, 'Call on the field').waitFor({ timeout: 600_000 });
    const parts = unzipSync(readFileSync(await share(page, 'Play file')));
    const kept = JSON.parse(Buffer.from(parts['record.json']).toString());
    expect(kept).toEqual(printed);
  },
  900_000,
);
