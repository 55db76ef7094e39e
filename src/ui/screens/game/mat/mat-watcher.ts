import { transfer } from 'comlink';
import { likelyPlacement, pixelsOf, placementAt, type Placement } from '../../../../engine/grid/placement';
import { sightingsOf, swapped, type MatSighting } from '../../../../engine/grid/sightings';
import type { Pixel } from '../../../../geometry';
import type { GridDiagram } from '../../../../rules/core';
import type { Steps, Taps } from '../../../../vision/grid/mat';
import type { NoGrid } from '../../../../vision/grid/no-grid';
import { watchStillness, type MatMotion } from '../../../../vision/grid/stillness';
import { loadMatSetup, saveMatSetup, tapsOf } from '../../../platform/settings/saved-mat';
import { createStore, messageOf, type Store } from '../../../platform/state';
import { paintUpright, type FeedFrame } from '../../../platform/video/feed';
import { connect, type Connection } from '../../../platform/workers/connect';
import { session } from '../../../session/camera/session';
import type { Survey, MatSearch, MatSurvey } from './mat.worker';

export type Watching = {
  /** `no-grid`, `tapping` and `counting` lead to a grid, `placing` to a pitch on it, and then the mat is `watched`. */
  readonly step: 'searching' | 'no-grid' | 'tapping' | 'counting' | 'placing' | 'watched';
  readonly stir: MatMotion;
  readonly isLooking: boolean;
  readonly taps: readonly Pixel[];
  /** The last count of cells between the taps. */
  readonly steps?: Steps;
  /** Why the last search failed. */
  readonly noGrid?: NoGrid;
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
  /** Goes back to the count of cells between the taps. */
  recount(): void;
  count(steps: Steps): void;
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
  let tapped = tapsOf(loadMatSetup(rulebook));

  function ask(frame: FeedFrame, search: MatSearch): Promise<MatSurvey | NoGrid> {
    const canvas = new OffscreenCanvas(1, 1);
    paintUpright(canvas, frame);
    const bitmap = canvas.transferToImageBitmap();
    worker ??= connect(new Worker(new URL('./mat.worker.ts', import.meta.url), { type: 'module', name: 'mat' }));
    return worker.ask<MatSurvey | NoGrid>((survey) => survey(transfer(bitmap, [bitmap]), search));
  }

  function read(placement: Placement, { mat, miniatures }: MatSurvey): void {
    const refitted = { ...placement, mat };
    const found = loadMatSetup(rulebook).hasDots
      ? miniatures
      : miniatures.map((each) => ({ ...each, heading: undefined }));
    const now = sightingsOf(diagram(), refitted, found, store.get().before ?? store.get().now);
    store.update({ step: 'watched', placement: refitted, now, taps: [], isLost: false });
  }

  function keepTaps(block?: Taps): void {
    tapped = block;
    saveMatSetup(rulebook, { block, taps: undefined, pitch: undefined });
  }

  function refuse(noGrid: NoGrid): void {
    const needsCount = noGrid.cause === 'uncounted' || noGrid.cause === 'miscounted';
    store.update({
      step: needsCount ? 'counting' : 'no-grid',
      noGrid,
      steps: tapped?.steps,
      taps: tapped?.pixels ?? [],
    });
  }

  async function look(frame: FeedFrame): Promise<void> {
    const { step, placement } = store.get();
    const { pitch } = loadMatSetup(rulebook);
    const taps = tapped;
    const survey = await ask(frame, placement ? { mat: placement.mat } : { shape: diagram().shape, taps });
    if (store.get().step !== step || tapped !== taps) return;
    if ('cause' in survey) return placement ? store.update({ isLost: true }) : refuse(survey);
    latest = survey;
    // The count is kept, since miniatures may come to cover the marks that gave it.
    if (taps && !taps.steps) keepTaps({ ...taps, steps: survey.mat.steps });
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
    if (!isDue || isLooking || step === 'tapping' || step === 'counting' || store.get().stir !== 'same') return;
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

  function search(block?: Taps): void {
    keepTaps(block);
    store.update({
      step: 'searching',
      taps: block?.pixels ?? [],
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
      else search({ pixels: taps, onMiddles: diagram().shape === 'hex' });
    },
    recount: () =>
      store.update({
        step: 'counting',
        taps: tapped!.pixels,
        steps: tapped!.steps,
        noGrid: undefined,
        placement: undefined,
      }),
    count: (steps) => search({ ...tapped!, steps }),
    confirmPitch() {
      const placement = store.get().placement!;
      saveMatSetup(rulebook, { pitch: pixelsOf(placement) });
      store.update({ now: undefined, before: undefined });
      read(placement, latest!);
    },
    swapTeams: () => store.update({ now: swapped(store.get().now ?? []), before: undefined }),
  };
}
