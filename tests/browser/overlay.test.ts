import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { xOfYard } from '../../src/geometry/board';
import { toPixel } from '../../src/geometry/camera';
import { SAMPLE_STAGE, sampleAction, sampleGame } from '../engine/relay/samples';
import { paired } from '../node/server/support';
import { madeByFfmpeg } from '../support/ffmpeg';
import { seriousFaults } from './support/axe';
import { appWithRelay, lineError, pixelsOf, truePixel } from './support/on-air';
import { benchClip, button, chooseFile, tapPixel } from './support/play';

const { app, relay } = appWithRelay();
const PATIENTLY = { timeout: 60_000 };
let tables = 0;

/** A script as the referee, at a table of its own. */
async function referee(game = sampleGame(), stage = SAMPLE_STAGE) {
  const table = ++tables;
  const client = await paired(relay.url, 'referee', table);
  onTestFinished(() => client.socket.close());
  const publish = (next) => client.send({ type: 'state', game: next, stage });
  publish(game);
  return { ...client, table, publish, overlay: `/overlay?table=${table}` };
}

const call = (status: string, id = 7) => ({ id, status, headline: 'Touchdown', text: 'The Hawks score.', team: 0 });

describe('the overlay', () => {
  it('gives a late viewer everything, in under 150 kB of script and with no vision', async () => {
    const { overlay, send } = await referee();
    send({ type: 'action', action: sampleAction() });
    const responses = [];
    const page = await app.open(overlay, {
      serviceWorkers: 'allow',
      prepare: async (opened) => opened.on('response', (response) => responses.push(response)),
    });
    expect(await page.getByRole('region', { name: 'Score' }).textContent()).toMatch(
      /Hawks14.*Bears10.*5:12.*2nd & 7.*Hawks 34/,
    );
    expect(await seriousFaults(page)).toEqual([]);

    const scripts = responses.filter((response) => response.url().endsWith('.js'));
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
    expect(
      responses.map((response) => response.url()).filter((url) => /opencv|wasm|\.bin|\.task|sw\.js/.test(url)),
    ).toEqual([]);
  });

  it.each([
    ['1280 × 720', { width: 1280, height: 720 }, '', [2 / 3, 0, 2 / 3, 0]],
    ['a taller source', { width: 1280, height: 960 }, '', [2 / 3, 0, 2 / 3, 120]],
    ['a source that the video fills', { width: 1080, height: 1080 }, '&fit=cover', [1, -420, 1, 0]],
    ['a source that stretches it', { width: 960, height: 1080 }, '&fit=stretch', [0.5, 0, 1, 0]],
  ])('lines up in %s', async (_, viewport, query, [scaleX, left, scaleY, top]) => {
    const page = await app.open((await referee()).overlay + query, { viewport });
    const [x, y] = toPixel(SAMPLE_STAGE.camera, { x: xOfYard(SAMPLE_STAGE.board, 34), y: -220 });
    const expected = [left + (x + 0.5) * scaleX - 0.5, top + y * scaleY];
    await vi.waitFor(async () => expect(lineError(await pixelsOf(page), expected)).toBeLessThan(1), PATIENTLY);
  });

  it('keeps a team’s name as text, and names a mistyped parameter', async () => {
    const name = '<img src=x> & <b>Söhne</b>';
    const { overlay } = await referee(
      sampleGame({ teams: [{ name, color: '#ffffff', score: 0 }, sampleGame().teams[1]] }),
    );
    const page = await app.open(`${overlay}&theme=pink`);
    await page.getByText(name).waitFor();
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.getByRole('alert').textContent()).toContain('night, day, classic');
  });

  it('shows long names, the yard line, plays left and time-outs whole, and a flag with no down', async () => {
    const names = ['Green Bay Packers', 'Tampa Bay Buccaneers'];
    const game = sampleGame({
      teams: sampleGame().teams.map((team, index) => ({ ...team, name: names[index] })),
      downs: { down: 4, toGo: 1, text: '4th & inches', ballOn: 'Tampa Bay Buccaneers 34' },
      clocks: [{ label: 'Play', seconds: 4000, running: true, main: false }],
      facts: [
        { label: 'Plays left', value: '12' },
        ...names.map((name, team) => ({ label: `${name} time-outs`, value: String(team + 1), team })),
      ],
    });
    const { overlay, publish } = await referee(game);
    const page = await app.open(overlay, { size: 'broadcast' });
    const bug = page.getByRole('region', { name: 'Score' });
    async function cutOff(words: string) {
      await bug.getByText(words).waitFor();
      await page.evaluate('document.fonts.ready');
      return bug
        .locator('span, small, b')
        .evaluateAll((parts) =>
          parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent),
        );
    }
    expect(await cutOff('Ball on Tampa Bay Buccaneers 34')).toEqual([]);
    await bug.getByText('12 plays left').waitFor();
    for (const name of ['1 time-out left', '2 time-outs left']) await bug.getByRole('img', { name }).waitFor();
    publish({ ...game, downs: undefined, situation: 'Kickoff from the Tampa Bay Buccaneers 35' });
    expect(await cutOff('from the Tampa Bay Buccaneers 35')).toEqual([]);
    publish({ ...game, downs: undefined, situation: 'Flag on the play' });
    expect(await cutOff('Flag on the play')).toEqual([]);
  });

  it('does not announce a touchdown that Undo went back to', async () => {
    const { overlay, publish } = await referee();
    const page = await app.open(overlay);
    await page.getByText('Bears').waitFor();
    publish(sampleGame({ call: call('called'), news: null, period: 'Overtime' }));
    await page.getByText('Overtime').waitFor();
    expect(await page.getByRole('status').count()).toBe(0);
  });

  it('announces a new call after its delay, and holds a review until it ends', async () => {
    const { overlay, publish } = await referee(sampleGame({ call: call('called', 6) }));
    const page = await app.open(`${overlay}&delay=700&layers=score,banners`);
    await page.getByText('Bears').waitFor();
    const banner = page.getByRole('status');
    expect(await banner.count()).toBe(0);

    const sentAtMs = performance.now();
    publish(sampleGame({ call: call('under-review') }));
    await banner.getByText('Under review').waitFor();
    expect(performance.now() - sentAtMs).toBeGreaterThan(700);
    await page.reload();
    await banner.getByText('Under review').waitFor();
    publish(sampleGame({ call: call('stands') }));
    await banner.getByText('The call stands').waitFor();
    await banner.waitFor({ state: 'detached' });
  });
});

describe('the Broadcast page', () => {
  it('previews a sample, then the game, and writes each choice into the address', async () => {
    const page = await app.open('/broadcast');
    await page.getByText('Sample').waitFor();
    const { table } = await referee();
    await page.getByRole('combobox', { name: 'Table' }).selectOption(String(table));
    await page.getByText('Bears').waitFor();
    await page.getByRole('radio', { name: 'Day' }).check();
    await page.getByRole('checkbox', { name: 'Drive chart' }).uncheck();
    await page.getByLabel('Delay').fill('300');
    await page.reload();
    const { searchParams } = new URL(await page.getByLabel('Overlay address').inputValue());
    expect(Object.fromEntries(searchParams)).toMatchObject({ theme: 'day', delay: '300' });
    expect(searchParams.get('layers')).toMatch(/^score,.*,banners,diagram$/);
    expect(await seriousFaults(page)).toEqual([]);
  });

  it('finds the field in a still from another camera, and the overlay draws in its perspective', async () => {
    const { video, truth } = benchClip('hard-tilt');
    const still = madeByFfmpeg('side.png', ['-i', video], '-frames:v 1');
    const { table } = await referee(sampleGame(), { ...SAMPLE_STAGE, board: truth.board });
    const page = await app.open('/broadcast');
    await page.getByRole('combobox', { name: 'Table' }).selectOption(String(table));
    await chooseFile(page, 'Side camera still', still);
    await page.getByText('The field is found').waitFor();
    expect(await seriousFaults(page)).toEqual([]);
    await button(page, 'Use these corners').click();

    for (const yard of [34, 66]) {
      const overlay = await app.open(await page.getByLabel('Overlay address').inputValue(), { size: 'broadcast' });
      await vi.waitFor(async () => {
        const pixels = await pixelsOf(overlay);
        const errors = [-150, 0, 120].map((y) => lineError(pixels, truePixel(truth, xOfYard(truth.board, yard), y)));
        expect(Math.max(...errors)).toBeLessThan(3);
      }, PATIENTLY);
      await button(page, 'Swap ends').click();
    }
  });

  it('takes a still of part of the field once a line is named, and keeps it through a reload', async () => {
    const { video, truth } = benchClip('hard-tilt');
    const [left, top, zoom] = [300, 220, 1.875];
    const still = madeByFfmpeg(
      'part.png',
      ['-i', video],
      `-frames:v 1 -vf crop=1024:576:${left}:${top},scale=1920:1080`,
    );
    const pixelAt = (yard: number, y: number) =>
      truePixel(truth, xOfYard(truth.board, yard), y).map((px, axis) => (px - [left, top][axis] + 0.5) * zoom - 0.5);
    const { table } = await referee(sampleGame(), { ...SAMPLE_STAGE, board: truth.board });
    const page = await app.open(`/broadcast?table=${table}`);
    await chooseFile(page, 'Side camera still', still);
    await page.getByRole('heading', { name: 'Name a yard line' }).waitFor();
    await tapPixel(page, pixelAt(40, -100));
    await page.getByRole('group', { name: 'Names' }).getByRole('button', { name: 'Left 40-yard line' }).click();
    await button(page, 'Use this view').click();
    await page.reload();

    const overlay = await app.open(await page.getByLabel('Overlay address').inputValue(), { size: 'broadcast' });
    await vi.waitFor(async () => {
      const pixels = await pixelsOf(overlay);
      expect(Math.max(...[-150, 0, 120].map((y) => lineError(pixels, pixelAt(34, y))))).toBeLessThan(3);
    }, PATIENTLY);
  });
});
