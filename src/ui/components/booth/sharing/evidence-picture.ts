import { allowanceFor, gapSeries, pairName } from '../../../../engine/review/gaps';
import { nearMisses } from '../../../../engine/review/moments';
import { gapWordsAt } from '../../../../engine/review/scene-at';
import { verdictOn } from '../../../../engine/review/verdict';
import { firstCall, standingWords, timeText } from '../../../../engine/review/words';
import { clamp, frameFrom } from '../../../../geometry';
import { callWords } from '../../../../rules/football/shared/words';
import { loadRulebook } from '../../../../rules/rulebooks';
import { COLORS, writeText } from '../../board/lettering';
import type { Context } from '../../board/pen';
import { BY_HAND_COLOR, drawChart } from '../evidence/draw-chart';
import { drawLoupe } from '../evidence/draw-loupe';
import type { Shown } from '../evidence/use-shown';
import { bannerOf, byHandNote, drawBoard, withFrames, type Exhibit } from './exhibit';

/** The shape of a sheet of A4 on its side. */
const WIDTH = 1754;
const HEIGHT = 1240;
const MARGIN = 40;
const COLUMN = (WIDTH - 4 * MARGIN) / 3;
const columnX = (column: number): number => MARGIN + column * (COLUMN + MARGIN);
const CLOSE_UPS_Y = 235;
const CLOSE_UP_HEIGHT = 375;
const LOWER_Y = 700;

/** The moment of the call, unless the official is showing a pair that came close and was not called. */
function momentOf({ finding, record, pair }: Exhibit): { time: number; name: string } {
  const key = ({ other }: typeof pair): string => (typeof other === 'string' ? other : other.key);
  const misses = nearMisses(finding).filter((miss) => miss.pair.id === pair.id && key(miss.pair) === key(pair));
  const [closest] = record.ruling.bases.includes(key(pair)) ? [] : misses.sort((a, b) => a.gap.value - b.gap.value);
  return closest ? { time: closest.time, name: 'Closest' } : { time: record.ruling.time, name: 'The call' };
}

function drawCloseUp(context: Context, column: number, caption: string, shown: Shown, { pair }: Exhibit): void {
  const x = columnX(column);
  const { scene } = shown;
  writeText(context, caption.toUpperCase(), x, CLOSE_UPS_Y - 36, { size: 26, color: COLORS.muted, width: COLUMN });
  const box = { x, y: CLOSE_UPS_Y, width: COLUMN, height: CLOSE_UP_HEIGHT };
  drawLoupe(context, box, { ...shown, pair, zoom: 8, outlines: true });
  const { amount, camera } = gapWordsAt(scene, pair);
  const lettering = { size: 26, color: camera ? BY_HAND_COLOR : COLORS.text, width: COLUMN };
  const y = writeText(context, `This frame: ${amount}`, x, CLOSE_UPS_Y + CLOSE_UP_HEIGHT + 10, lettering);
  if (camera) writeText(context, camera, x, y, { ...lettering, color: COLORS.text });
}

async function drawWords(context: Context, exhibit: Exhibit, time: number): Promise<void> {
  const { replay, finding, record, pair } = exhibit;
  const { ruling, play } = record;
  const { review } = replay;
  const { rule } = callWords(record);
  const full = { width: WIDTH - 2 * MARGIN };
  writeText(context, bannerOf(exhibit), MARGIN, 24, { ...full, size: 68, color: COLORS.accent });
  const below = writeText(context, `${standingWords(replay).text} · ${replay.title}`, MARGIN, 98, {
    ...full,
    size: 34,
  });
  const byHand = byHandNote(exhibit);
  if (byHand) writeText(context, byHand, MARGIN, below, { ...full, size: 22, color: BY_HAND_COLOR, mostLines: 2 });

  const text = (await loadRulebook(play.rulebook)).rules[rule];
  const notes = [
    [
      'Spot',
      `The ${ruling.spotYard <= 50 ? 'left' : 'right'} ${Math.min(ruling.spotYard, 100 - ruling.spotYard).toFixed(1)}`,
    ],
    ['Close-ups', `${pairName(record, pair)}. ${verdictOn(finding, ruling, pair, time).text}.`],
    [`Rule ${rule}`, text && `${text.title}. ${text.text}`],
    ['Reason', review ? review.reason : ruling.doubt],
    ['First call', firstCall(replay)],
  ] as const;
  let y = LOWER_Y + 190;
  for (const [label, words] of notes) {
    if (!words) continue;
    writeText(context, label.toUpperCase(), WIDTH / 2 + 20, y, { size: 22, color: COLORS.muted, width: 140 });
    y = 6 + writeText(context, words, WIDTH / 2 + 170, y, { size: 22, width: WIDTH / 2 - 210, mostLines: 3 });
  }
  const credit = `Line Judge · ${new Date(replay.madeAt).toLocaleString()} · ± is two standard deviations`;
  writeText(context, credit, MARGIN, HEIGHT - 40, { ...full, size: 20, color: COLORS.muted });
}

/** One page: the frames before, at and after the moment in dispute, with the gap, the spot and the rule. */
export function evidencePicture(exhibit: Exhibit): Promise<Blob> {
  const { record, pair } = exhibit;
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d')!;
  return withFrames(exhibit, async ({ times, between }) => {
    context.fillStyle = COLORS.ground;
    context.fillRect(0, 0, WIDTH, HEIGHT);
    const moment = momentOf(exhibit);
    const at = frameFrom(times, moment.time);
    const zeroS = record.frames[0].time;
    for await (const shown of between(Math.max(0, at - 1), clamp(at + 1, 0, times.length - 1))) {
      const column = shown.index - at + 1;
      const caption = `${['Before', moment.name, 'After'][column]} · frame ${shown.index + 1} · ${timeText(shown.time - zeroS)}`;
      drawCloseUp(context, column, caption, shown, exhibit);
      if (column === 1)
        drawBoard(context, { x: MARGIN, y: LOWER_Y, width: WIDTH / 2 - 60, height: 480 }, shown, exhibit);
    }
    const series = gapSeries(record, pair);
    const chart = { series, allowanceMm: allowanceFor(pair, series), fromS: times[0], toS: times.at(-1)!, zeroS };
    drawChart(
      context,
      { x: WIDTH / 2 + 10, y: LOWER_Y, width: WIDTH / 2 - 40, height: 170 },
      { ...chart, time: times[at] },
    );
    await drawWords(context, exhibit, moment.time);
    return canvas.convertToBlob({ type: 'image/png' });
  });
}
