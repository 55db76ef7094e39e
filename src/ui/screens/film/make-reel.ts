import type { FilmDown } from '../../../engine/film/downs';
import type { Game } from '../../../engine/game/game';
import { viewOf } from '../../../engine/game/view';
import { sum } from '../../../geometry';
import { SHAPES, type Shape } from '../../platform/video-store/format';
import { safeName } from '../../platform/browser/download';
import { filmCanvas } from '../../platform/video-store/film-canvas';
import { fileNameOf } from '../../session/game/export';
import { finalCard, titleCard } from './cards';
import { drawReel, planDown } from './draw-reel';
import { cardSegment } from './running-order';

export const REEL_NAMES = { highlights: 'Highlights', 'whole-game': 'The whole game' } as const;

export type Order = {
  readonly game: Game;
  readonly kind: keyof typeof REEL_NAMES;
  readonly downs: readonly FilmDown[];
  readonly shape: Shape;
  readonly follows: boolean;
};

export type Reel = { readonly file: File; readonly frames: number; readonly isPortable: boolean };

const TITLE_S = 2;
const FINAL_S = 3.5;

/** A reel that is canceled or fails leaves nothing on disk. */
export async function makeReel(
  { game, kind, downs, shape, follows }: Order,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Reel> {
  const view = viewOf(game);
  const segments = [cardSegment(titleCard(view, REEL_NAMES[kind], game.log.startedAt, game.log.tags?.league), TITLE_S)];
  for (const down of downs) {
    segments.push(...(await planDown(down, kind === 'highlights')));
    signal.throwIfAborted();
  }
  segments.push(cardSegment(finalCard(view), FINAL_S));

  const frames = sum(segments.map((segment) => segment.frames));
  const canvas = new OffscreenCanvas(SHAPES[shape].width, SHAPES[shape].height);
  const filming = await filmCanvas(canvas, { folder: 'reels', name: `${crypto.randomUUID()}.mp4`, frames });
  try {
    let frame = 0;
    for await (const _ of drawReel(canvas.getContext('2d', { alpha: false })!, segments, follows)) {
      signal.throwIfAborted();
      await filming.add(frame++);
      onProgress(frame / frames);
    }
    const name = safeName(`${fileNameOf(game.log)} ${kind} ${shape === 'upright' ? shape : ''}`);
    const file = new File([await filming.finish()], `${name}.mp4`, { type: 'video/mp4' });
    return { file, frames, isPortable: filming.isPortable };
  } catch (error) {
    await filming.discard();
    throw error;
  }
}
