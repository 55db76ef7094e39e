import { transfer } from 'comlink';
import { likelyPlacement, pixelsOf, placementAt, type Placement } from '../../../../engine/grid/placement';
import { sightingsOf, swapped, type MatSighting } from '../../../../engine/grid/sightings';
import type { Pixel } from '../../../../geometry';
import type { GridDiagram } from '../../../../rules/core';
import { watchStillness, type MatMotion } from '../../../../vision/grid/stillness';
import { loadMatSetup, saveMatSetup } from '../../../platform/settings/saved-mat';
import { createStore, messageOf, type Store } from '../../../platform/state';
import { paintUpright, type FeedFrame } from '../../../platform/video/feed';
import { connect, type Connection } from '../../../platform/workers/connect';
import { session } from '../../../session/camera/session';
import type { Survey, MatSearch, MatSurvey } from './mat.worker';

export type Watching = {
  /** `no-grid` and `tapping` lead to a grid, `placing` to a pitch on it, and then the mat is `watched`. */
  readonly step: 'searching' | 'no-grid' | 'tapping' | 'placing' | 'watched';
  readonly stir: MatMotion;
  readonly isLooking: boolean;
  readonly taps: readonly Pixel[];
  readonly placement?: Placement;
  /** The latest look, and the last one that was settled. */
  readonly now?: readonly MatSighting[];
  readonly before?: readonly MatSighting[];
  /** The grid was not where it had been at the last look. */
  readonly isLost?: boolean;
  readonly fault?: string;
};

export type MatWatcher = Store<Watching> & {
  /** Starts the camera; returns the function that stops it. */
  start(): () => void;
  search(): void;
  startTapping(): void;
  tap(pixel: Pixel): void;
  confirmPitch(): void;
  swapTeams(): void;
};

const THUMBNAIL_WIDTH = 160;
const GLANCE_S = 0.15;
export const TAPS_NEEDED = 4;

/** Surveys the mat each time the hands have left it. `diagram` gives the game as it stands. */
export function createMatWatcher(rulebook: string, diagram: () => GridDiagram): MatWatcher {
  const store = createStore<Watching>({ step: 'searching', stir: 'moving', isLooking: false, taps: [] });
  const thumbnail = new OffscreenCanvas(1, 1);
  const context = thumbnail.getContext('2d', { alpha: false, willReadFrequently: true })!;
  let worker: Connection<Survey> | undefined;
  let stillness = watchStillness();
  let glancedS = -Infinity;
  let isDue = false;
  let latest: MatSurvey | undefined;

  function ask(frame: FeedFrame, search: MatSearch): Promise<MatSurvey | undefined> {
    const canvas = new OffscreenCanvas(1, 1);
    paintUpright(canvas, frame);
    const bitmap = canvas.transferToImageBitmap();
    worker ??= connect(new Worker(new URL('./mat.worker.ts', import.meta.url), { type: 'module', name: 'mat' }));
    return worker.ask((survey) => survey(transfer(bitmap, [bitmap]), search));
  }

  function read(placement: Placement, { mat, miniatures }: MatSurvey): void {
    const refitted = { ...placement, mat };
    const found = loadMatSetup(rulebook).hasDots
      ? miniatures
      : miniatures.map((each) => ({ ...each, heading: undefined }));
    const now = sightingsOf(diagram(), refitted, found, store.get().before ?? store.get().now);
    store.update({ step: 'watched', placement: refitted, now, isLost: false });
  }

  async function look(frame: FeedFrame): Promise<void> {
    const { step, placement } = store.get();
    const { taps, pitch } = loadMatSetup(rulebook);
    const survey = await ask(frame, placement ? { mat: placement.mat } : { shape: diagram().shape, taps });
    if (store.get().step !== step) return;
    latest = survey ?? latest;
    if (!survey) return store.update(placement ? { isLost: true } : { step: 'no-grid' });
    if (step === 'placing') return;
    const known = placement ?? (pitch && placementAt(survey.mat, pitch));
    // A hand that came back during the survey makes it stale; another look follows when it leaves.
    if (placement && store.get().stir !== 'same') return;
    if (known) read(known, survey);
    else store.update({ step: 'placing', placement: likelyPlacement(survey.mat, diagram()) });
  }

  function glance(frame: FeedFrame): void {
    if (frame.time >= glancedS && frame.time < glancedS + GLANCE_S) return;
    glancedS = frame.time;
    const oldHeight = thumbnail.height;
    paintUpright(thumbnail, frame, THUMBNAIL_WIDTH);
    const { data, width, height } = context.getImageData(0, 0, thumbnail.width, thumbnail.height);
    if (height !== oldHeight) stillness = watchStillness();
    const gray = Float32Array.from(
      { length: width * height },
      (_, at) => (data[4 * at] + 2 * data[4 * at + 1] + data[4 * at + 2]) / 4,
    );
    const stir = stillness({ data: gray, width, height }, frame.time);
    isDue ||= stir === 'changed';
    store.update({ stir: stir === 'changed' ? 'same' : stir });
    const { isLooking, step } = store.get();
    if (!isDue || isLooking || step === 'tapping' || store.get().stir !== 'same') return;
    isDue = false;
    store.update({ isLooking: true, fault: undefined });
    void look(frame)
      .catch((error: unknown) => {
        // Without a worker, the watch was stopped on purpose.
        if (worker) store.update({ fault: messageOf(error) });
        stopWorker();
      })
      .finally(() => store.update({ isLooking: false }));
  }

  function stopWorker(): void {
    worker?.close();
    worker = undefined;
  }

  function search(taps?: readonly Pixel[]): void {
    saveMatSetup(rulebook, { taps, pitch: undefined });
    store.update({
      step: 'searching',
      taps: [],
      placement: undefined,
      now: undefined,
      before: undefined,
      isLost: false,
    });
    isDue = true;
  }

  return {
    ...store,
    start() {
      session.startCamera({ judge: false });
      const stopGlancing = session.onFrame(glance);
      return () => {
        stopGlancing();
        stopWorker();
        session.close();
      };
    },
    search: () => search(),
    startTapping: () => store.update({ step: 'tapping', taps: [], placement: undefined, isLost: false }),
    tap(pixel) {
      const taps = [...store.get().taps, pixel];
      if (taps.length < TAPS_NEEDED) store.update({ taps });
      else search(taps);
    },
    confirmPitch() {
      const placement = store.get().placement!;
      saveMatSetup(rulebook, { pitch: pixelsOf(placement) });
      store.update({ now: undefined, before: undefined });
      read(placement, latest!);
    },
    swapTeams: () => store.update({ now: swapped(store.get().now ?? []), before: undefined }),
  };
}
