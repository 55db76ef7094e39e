import { freshGame, playedOn } from '../../tests/support/tapped-game';
import { median, openApp, type Section } from '../section';

const GAMES = 500;
const LOADS = 5;

/** Runs in the page: notes the first frame after every game is in the list. */
function noteWhenListed(count: number): void {
  const listed = new Promise((resolve) => {
    const look = (): unknown =>
      document.querySelectorAll('main li').length === count
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
  Object.assign(globalThis, { listed });
}

export default {
  summary: `a season of ${GAMES} finished four-quarter games on the Saved games screen`,
  async run(report) {
    const { log } = playedOn(await freshGame({ rulebook: 'toepro' }));
    const season = Array.from({ length: GAMES }, (_, at) => ({ ...log, id: `game-${at}` }));
    const app = await openApp();
    try {
      const page = await app.open('/games', { prepare: (opening) => opening.addInitScript(noteWhenListed, GAMES) });
      const file = { name: 'season.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(season)) };
      const startedMs = performance.now();
      await page.locator('input[type=file]').setInputFiles(file);
      await page.getByText(`${GAMES} games added`).waitFor({ timeout: 600_000 });
      report({
        name: `importing them, ${log.entries.length} entries each`,
        value: (performance.now() - startedMs) / 1000,
        unit: 's',
      });
      const times: number[] = [];
      for (let load = 0; load < LOADS; load++) {
        await page.reload();
        times.push(await page.evaluate<number>('listed'));
      }
      report({
        name: `page load to the whole list, median of ${LOADS}`,
        value: median(times),
        unit: 'ms',
        atMost: 1000,
      });
    } finally {
      await app.close();
    }
  },
} satisfies Section;
