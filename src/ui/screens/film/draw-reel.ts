import type { FilmDown, FilmRun } from '../../../engine/film/downs';
import { standingFinding, type Finding } from '../../../engine/review/finding';
import { asItStands, inGame } from '../../../engine/review/standing';
import { clamp, frameNearest } from '../../../geometry';
import { loadLettering } from '../../components/board/lettering';
import type { Context } from '../../components/board/pen';
import type { Box } from '../../components/board/place-labels';
import { wideCrop } from '../../components/graphics/fit';
import { coveredBy, drawGraphics } from '../../components/production/draw-graphics';
import { carrierIn, Operator, SPAN_BASES } from '../../components/production/operator';
import { Painter, type Field } from '../../components/production/painter';
import { FPS } from '../../platform/video-store/format';
import { fieldAt } from '../../components/production/stored-run';
import { loadPlay, type Video } from '../../platform/storage/replay-store';
import { openVideoFile } from '../../platform/video/video-file';
import { drawCard } from './cards';
import { graphicsAt, LOOK, segmentsOf, timeAt, type Cut, type Segment, type Span } from './running-order';

const AFTER_CALL_S = 0.8;

/** With the call that the game has now. */
async function footageOf({ evidence, line }: FilmRun): Promise<{ record: Finding; video: Video } | undefined> {
  const { replay, video } = (await loadPlay(evidence)) ?? {};
  if (!replay?.record.camera || !video) return undefined;
  return { record: standingFinding(asItStands(replay, inGame(line, 0))), video };
}

const unreadable = ({ period, situation }: FilmDown, cause: unknown): Error =>
  new Error(`The video of this play cannot be read: ${period}, ${situation}. Drop it, and try again.`, { cause });

export async function planDown(down: FilmDown, withReplay: boolean): Promise<Segment[]> {
  const spans = new Map<FilmRun, Span>();
  for (const run of down.runs) {
    const footage = await footageOf(run).catch((cause: unknown) => Promise.reject(unreadable(down, cause)));
    if (!footage) continue;
    const { frames, ruling } = footage.record;
    // Beyond the tracks, the lines would be painted over players who had moved on.
    const startS = frames[0].time;
    const lastS = frames.at(-1)!.time;
    const callS = clamp(ruling.time, startS, lastS);
    spans.set(run, { startS, callS, endS: Math.min(lastS, callS + AFTER_CALL_S) });
  }
  return segmentsOf(down, spans, withReplay);
}

function spanOf({ role }: Cut, { play }: Finding): number {
  if (role === 'replay') return SPAN_BASES.replay;
  return play.call === 'run' || play.continues ? SPAN_BASES.run : SPAN_BASES.pass;
}

async function* drawCut(
  context: Context,
  painter: Painter,
  cut: Cut,
  count: number,
  follows: boolean,
): AsyncGenerator<void> {
  const footage = await footageOf(cut.run);
  if (!footage) throw new Error('It has been deleted.');
  const { record, video } = footage;
  const file = await openVideoFile(video.blob);
  const indexAt = (frame: number): number => frameNearest(file.times, timeAt(cut, frame) - video.startS);
  const source = file.frames(indexAt(0));
  const operator = new Operator(true);
  const wide = wideCrop(file, context.canvas, 'contain');
  const framing = { picture: file, wide, covered: coveredBy(context.canvas, LOOK.position) };
  let loaded = -1;
  let field: Field | undefined;
  let plates: Box[] = [];
  try {
    for (let at = 0; at < count; at++) {
      while (loaded < indexAt(at)) {
        const { value, done } = await source.next();
        if (done) break;
        const { frame, index, time } = value;
        loaded = index;
        try {
          if (index < indexAt(at)) continue;
          field = fieldAt(record, time + video.startS, cut.run);
          await painter.load({ frame, orientation: file.orientation, field, isReplay: cut.role === 'replay' });
        } finally {
          frame.close();
        }
      }
      const crop = operator.aim(follows ? carrierIn(field, spanOf(cut, record)) : undefined, framing, 1 / FPS);
      painter.paint(context, field, { crop, layers: ['lines', 'carrier'], plates });
      plates = drawGraphics(context, graphicsAt(cut, timeAt(cut, at)));
      yield;
    }
  } finally {
    await source.return(undefined);
    file.close();
  }
}

/** Draws each frame in turn, and waits for it to be taken. Only one run's video and tracks are open at a time. */
export async function* drawReel(
  context: Context,
  segments: readonly Segment[],
  follows: boolean,
): AsyncGenerator<void> {
  await loadLettering();
  const painter = new Painter();
  for (const segment of segments) {
    if ('card' in segment) {
      drawCard(context, segment.card);
      for (let at = 0; at < segment.frames; at++) yield;
      continue;
    }
    try {
      yield* drawCut(context, painter, segment.cut, segment.frames, follows);
    } catch (cause) {
      throw unreadable(segment.cut.down, cause);
    }
  }
}
