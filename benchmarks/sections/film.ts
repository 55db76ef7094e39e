import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { sum } from '../../src/geometry';
import { appFolder, buildAppIfStale, launchProfile } from '../../tests/browser/support/app';
import { button, chooseFile } from '../../tests/browser/support/play';
import { serveFolder } from '../../tests/browser/support/static-server';
import { filmedFullGame } from '../../tests/support/film-crew';
import { truePlayFile, trueRecord } from '../../tests/support/plays';
import { ROSTERED } from '../../tests/support/rosters';
import type { Section } from '../section';

const CLIPS = ['tackle-1', 'tackle-2', 'tackle-3', 'tackle-4', 'tackle-5'];
/** About a minute of highlights, and four times that. */
const [SHORT, LONG] = [5, 20];

/** Stores a game whose every run has a bench clip for its video, and returns their downs' ids. */
async function storeGame(page: Page, origin: string): Promise<number[]> {
  const crew = await filmedFullGame({ teams: ROSTERED });
  for (let run = 1; run <= LONG; run++) crew.runTo(25 + 3.5 * run);
  const downs = crew.downs.filter(({ runs }) => runs.length > 0);
  await page.goto(`${origin}games`);
  const buffer = Buffer.from(JSON.stringify(crew.game.log));
  await page.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.getByText('1 game added').waitFor();
  for (const [at, { runs }] of downs.entries()) {
    const clip = CLIPS[at % CLIPS.length];
    await page.goto(`${origin}review`);
    await chooseFile(
      page,
      'Open a video or play file',
      truePlayFile(clip, trueRecord(clip), runs[0].evidence) as never,
    );
    await page.waitForURL(/play=/);
  }
  return downs.map(({ id }) => id);
}

/** Of every process that has this profile. */
function residentMb(profile: string): number {
  const lines = execFileSync('ps', ['-axww', '-o', 'rss=,command='], { encoding: 'utf8' }).split('\n');
  return sum(lines.filter((line) => line.includes(profile)).map((line) => parseInt(line))) / 1000;
}

async function make(profile: string, url: string): Promise<{ reelS: number; tookS: number; peakMb: number }> {
  const browser = await launchProfile(profile);
  let peakMb = 0;
  const watching = setInterval(() => (peakMb = Math.max(peakMb, residentMb(profile))), 1000);
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await button(page, 'Make highlights').click();
    const startedMs = performance.now();
    await button(page, 'Save the video').waitFor({ timeout: 1_800_000 });
    const tookS = (performance.now() - startedMs) / 1000;
    const length = await page.waitForFunction(`document.querySelector('video').duration`);
    return { reelS: Number(await length.jsonValue()), tookS, peakMb };
  } finally {
    clearInterval(watching);
    await browser.close();
  }
}

export default {
  summary: `highlights of ${SHORT} and of ${LONG} plays, from 1080p video`,
  async run(report) {
    await buildAppIfStale();
    const server = await serveFolder(appFolder);
    const profile = mkdtempSync(join(tmpdir(), 'linejudge-'));
    try {
      const browser = await launchProfile(profile);
      const ids = await storeGame(await browser.newPage(), server.url).finally(() => browser.close());
      const reelOf = (count: number): string => `${server.url}film?id=game&plays=${ids.slice(0, count).join('.')}`;
      for (const count of [SHORT, LONG]) {
        const { reelS, tookS, peakMb } = await make(profile, reelOf(count));
        report({ name: `${count} plays last`, value: reelS, unit: 's' });
        report({ name: 'a minute of them is made in', value: (60 * tookS) / reelS, unit: 's', atMost: 120 });
        report({ name: 'the browser’s peak memory', value: peakMb, unit: 'MB' });
      }
    } finally {
      server.close();
      rmSync(profile, { recursive: true, force: true });
    }
  },
} satisfies Section;
