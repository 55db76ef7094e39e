import type { FilmDown, FilmRun } from '../../../engine/film/downs';
import { aged } from '../../../engine/relay/clocks';
import { clamp, SAME_TIME_S } from '../../../geometry';
import type { OnScreen } from '../../components/production/draw-graphics';
import { FPS } from '../../platform/video-store/format';
import { playCard, type Card } from './cards';

/** Of a run's video, in its record's seconds. */
export type Span = { readonly startS: number; readonly callS: number; readonly endS: number };

/** A stretch of one run. It stands still for `waitS` first, and on its last frame for whatever time is left. */
export type Cut = Span & {
  readonly down: FilmDown;
  readonly run: FilmRun;
  readonly waitS: number;
  readonly speed: number;
  /** `ending` shows the down's call at the whistle, and `opening` leaves that to a later run. */
  readonly role: 'opening' | 'ending' | 'replay';
};

export type Segment = { readonly frames: number } & ({ readonly card: Card } | { readonly cut: Cut });

export const LOOK = { theme: 'night', position: 'bottom' } as const;

const BEFORE_SNAP_S = 0.8;
const BETWEEN_RUNS_S = 0.4;
const REPLAY = { speed: 1 / 3, beforeCallS: 1.5, afterCallS: 0.25, holdS: 0.5 };
const LETTERS_READ_A_SECOND = 25;

const framesIn = (seconds: number): number => Math.round(seconds * FPS);
const readingS = ({ call }: FilmDown): number => clamp(1 + call.text.length / LETTERS_READ_A_SECOND, 2, 5);

export const cardSegment = (card: Card, seconds: number): Segment => ({ card, frames: framesIn(seconds) });

const cutSegment = (cut: Cut, holdS: number): Segment => ({
  cut,
  frames: framesIn(cut.waitS + (cut.endS - cut.startS) / cut.speed + holdS),
});

/** The record's time at a frame of a cut. */
export const timeAt = ({ startS, endS, waitS, speed }: Cut, frame: number): number =>
  clamp(startS + (frame / FPS - waitS) * speed, startS, endS);

/** The score changes with the call, and never before it. */
export function graphicsAt({ down, run, role, startS, callS }: Cut, time: number): OnScreen {
  const shared = { ...LOOK, teams: down.after.teams };
  if (role === 'replay') return { ...shared, bug: down.after, isReplay: true };
  if (role === 'ending' && time >= callS - SAME_TIME_S) return { ...shared, bug: down.after, call: down.call };
  return { ...shared, bug: aged(run.bug, 1000 * (time - startS)) };
}

/** A down's runs one after the other, then its replay. An ending that has no video is told on a card. */
export function segmentsOf(down: FilmDown, spans: ReadonlyMap<FilmRun, Span>, withReplay: boolean): Segment[] {
  const cuts = down.runs.flatMap((run, at): Cut[] => {
    const span = spans.get(run);
    const role = run === down.runs.at(-1) ? 'ending' : 'opening';
    return span ? [{ ...span, down, run, role, speed: 1, waitS: at === 0 ? BEFORE_SNAP_S : BETWEEN_RUNS_S }] : [];
  });
  const segments = cuts.map((cut) =>
    cutSegment(cut, cut.role === 'ending' ? Math.max(0, readingS(down) - (cut.endS - cut.callS)) : BETWEEN_RUNS_S),
  );
  const ending = cuts.find(({ role }) => role === 'ending');
  if (!ending) return [...segments, cardSegment(playCard(down), readingS(down))];
  if (!withReplay) return segments;
  const startS = Math.max(ending.startS, ending.callS - REPLAY.beforeCallS);
  const endS = Math.min(ending.endS, ending.callS + REPLAY.afterCallS);
  return [
    ...segments,
    cutSegment({ ...ending, startS, endS, role: 'replay', speed: REPLAY.speed, waitS: 0 }, REPLAY.holdS),
  ];
}
