import { aged } from '../../../engine/relay/clocks';
import type { TelecastCall } from '../../../engine/relay/telecast';
import { loadLettering } from '../../components/board/lettering';
import type { Context } from '../../components/board/pen';
import type { OverlayOptions } from '../../components/graphics/options';
import { drawGraphics } from '../../components/production/draw-graphics';
import { BACKDROP } from '../../components/production/painter';
import { FPS, SHAPES } from '../../platform/video-store/format';
import { safeName } from '../../platform/browser/download';
import { filmCanvas } from '../../platform/video-store/film-canvas';
import type { Director } from './director';

export type OnAir = {
  readonly picture: HTMLCanvasElement;
  readonly options: OverlayOptions;
  readonly call?: TelecastCall;
};

function compose(context: Context, { coverage, state }: Director, { picture, options, call }: OnAir): void {
  const { width, height } = context.canvas;
  const { hasPicture, replay } = state.get();
  const { game, heardAtMs } = coverage.news.get();
  const { theme, position, layers } = options;
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, width, height);
  if (hasPicture || replay) context.drawImage(picture, 0, 0, width, height);
  if (!game) return;
  const bug = layers.includes('score') ? aged(game, performance.now() - heardAtMs) : undefined;
  drawGraphics(context, { theme, position, teams: game.teams, bug, call, isReplay: replay !== undefined });
}

/** Records the program until `stop`. If it fails, what it had by then is still among the recordings. */
export async function record(director: Director, onAir: () => OnAir, stop: AbortSignal): Promise<File> {
  const teams = director.coverage.news.get().game?.teams.map(({ name }) => name.slice(0, 24));
  const name = `${safeName(`${new Date().toLocaleString('sv-SE')} ${teams?.join(' v ') ?? 'program'}`)}.mp4`;
  const canvas = new OffscreenCanvas(SHAPES.wide.width, SHAPES.wide.height);
  const context = canvas.getContext('2d', { alpha: false })!;
  await loadLettering();
  const filming = await filmCanvas(canvas, { folder: 'recordings', name });
  try {
    const startMs = performance.now();
    // A machine that falls behind skips frames, so that the recording keeps real time.
    for (let frame = 0; frame === 0 || !stop.aborted;) {
      await director.pulse();
      compose(context, director, onAir());
      await filming.add(frame);
      frame = Math.max(frame + 1, Math.ceil(((performance.now() - startMs) * FPS) / 1000));
      await filming.sleep(startMs + (1000 * frame) / FPS - performance.now());
    }
    return await filming.finish();
  } catch (error) {
    await filming.breakOff();
    throw error;
  }
}
