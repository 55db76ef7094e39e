import { toBoard, type Pixel } from '../../geometry';
import type { Player } from '../../rules/core';
import type { BoardWatch, StageTimer } from '../../vision/board-watch';
import { loadModels } from '../../vision/find/models';
import { loadOpenCv } from '../../vision/image/opencv';
import type { Picture } from '../../vision/image/picture';
import { createFrameCopier } from '../../vision/kernel/frame-memory';
import type { ReadModel } from '../../vision/network/model-file';
import type { Measurements } from '../record/types';
import { fullEffort, liveEffort } from './attention';
import { Calibrator } from './calibrator';
import { FrameClock } from './frame-clock';
import { PlayLife } from './play-life';
import { Sides } from './sides';
import { withSightLimits } from './sight-limits';
import { TargetSearch } from './target-search';
import type { Activity, PlayOrder, Referee, RefereeCommand, RefereeEvent, Sight } from './types';

export type RefereeOptions = {
  readonly readModel: ReadModel;
  readonly measurements?: Measurements;
  /** A clock in milliseconds, for timing the stages. */
  readonly now?: () => number;
  /** Spends several times as long on every frame, to measure better than live. */
  readonly refine?: boolean;
};

/** In log odds. */
const LIKELY_PRESENT = 3;

const refused = (message: string): RefereeEvent[] => [{ type: 'refused', message }];

/** The loop from frames to calls. The worker and the command line both run this. */
export async function createReferee({ readModel, measurements = {}, now, refine }: RefereeOptions): Promise<Referee> {
  const [cv, models] = await Promise.all([loadOpenCv(), loadModels(readModel)]);
  const calibrator = new Calibrator(cv, models, measurements);
  const life = new PlayLife();
  const targetSearch = new TargetSearch(cv);
  const clock = new FrameClock();
  let sides: Sides = new Sides();
  let sidesFor: BoardWatch | undefined;
  const inKernelMemory = createFrameCopier();
  let hands: readonly (readonly Pixel[])[] = [];
  let taps: Pixel[] = [];
  let recognition: Extract<RefereeCommand, { type: 'recognize' }> | undefined;
  let activity: Activity = 'still';
  let holderId: string | undefined;

  const trackOf = (id: string | undefined) => calibrator.watch?.tracker.tracks.find((track) => id && track.id === id);

  function addTappedPlayers(watch: BoardWatch, picture: Picture, time: number): RefereeEvent[] {
    const { tracker, camera, outlines } = watch;
    const added = taps.map((pixel) =>
      tracker.add(watch.sceneOf(picture, time), toBoard(camera, pixel, outlines.usual.heightMm)),
    );
    taps = [];
    return added.includes(false) ? refused('No other player was found there. Tap the middle of his base.') : [];
  }

  /** A tap on the holder says that somebody stands there, even where the search found nobody. */
  function addTappedHolder(watch: BoardWatch, picture: Picture, time: number): void {
    const holder = life.armed?.wholeClip && life.armed.play.holder;
    if (!holder || !('pixel' in holder)) return;
    const { tracker, camera, outlines } = watch;
    tracker.add(watch.sceneOf(picture, time), toBoard(camera, holder.pixel, outlines.usual.heightMm), LIKELY_PRESENT);
  }

  function restoreIds(watch: BoardWatch, time: number): RefereeEvent[] {
    const order = recognition;
    recognition = undefined;
    if (!order || watch !== sidesFor) return [];
    watch.tracker.rename(new Map(order.players.map(({ id, was }) => [id, was])), order.retired);
    sides.restore(watch.tracker.players(time), order.players);
    return [{ type: 'recognized' }];
  }

  function playersOn(watch: BoardWatch, time: number): Player[] {
    if (watch !== sidesFor) {
      sides = new Sides();
      sidesFor = watch;
    }
    const tracks = watch.tracker.players(time);
    const { formation } = life;
    if (formation && !watch.tracker.running && activity !== 'running')
      sides.lineUp(tracks, watch.field.board, formation, activity === 'stopped');
    sides.assignNewcomers(tracks, life.isUnderWay ? undefined : trackOf(holderId));
    const widening = clock.tick(time);
    return tracks.map((track) => ({
      ...watch.baseOf(track, time, widening),
      side: sides.of(track.id),
      ...(sides.isGuess(track.id) && { mayBeSwapped: true }),
    }));
  }

  function activityOn({ tracker, handOverBoard }: BoardWatch): Activity {
    if (tracker.running) return 'running';
    if (handOverBoard) return 'set-up';
    return activity === 'running' || activity === 'stopped' ? 'stopped' : 'still';
  }

  function see(given: Picture, time: number): Sight {
    const picture = inKernelMemory(given);
    const stageMs: Record<string, number> = {};
    const stage: StageTimer = (name, work) => {
      const started = now?.() ?? 0;
      const result = work();
      if (now) stageMs[name] = (stageMs[name] ?? 0) + now() - started;
      return result;
    };
    stage('calibrate', () => calibrator.see(picture, time));
    const { watch } = calibrator;
    const events = watch === sidesFor ? [] : life.end('The camera lost the field during the play.');
    if (!watch) {
      const { calibration } = calibrator;
      return { time, calibration, activity: 'still', bases: [], handOverBoard: hands.length > 0, events, stageMs };
    }
    const holder = trackOf(holderId);
    const effort = refine ? fullEffort(holder) : liveEffort(holder, watch.tracker.tracks, sides);
    watch.see(picture, time, effort, hands, stage);
    addTappedHolder(watch, picture, time);
    events.push(...addTappedPlayers(watch, picture, time), ...restoreIds(watch, time));
    return stage('rules', () => {
      const table = withSightLimits(calibrator.tableOf(watch), watch.field);
      const calibration = calibrator.calibration.status === 'ready' ? table : calibrator.calibration;
      const bases = playersOn(watch, time);
      life.strikeOut(watch.tracker.phantoms);
      events.push(...life.see({ time, bases }, table, watch.tracker.running));
      if (events.some(({ type }) => type === 'record')) sides.settle();
      activity = activityOn(watch);
      holderId = life.holderAmong(bases, table);
      const { handOverBoard, camera } = watch;
      const isClear = activity !== 'running' && !handOverBoard && !life.isUnderWay;
      events.push(...targetSearch.see({ picture, camera, players: bases }, time, table, isClear));
      targetSearch.hear(events);
      return { time, calibration, activity, bases, snapTime: life.snapTime, holderId, handOverBoard, events, stageMs };
    });
  }

  function correct(order: Extract<RefereeCommand, { id: string } | { ids: unknown }>): RefereeEvent[] {
    const [first, second = first] = ('ids' in order ? order.ids : [order.id]).map(trackOf);
    if (!first || !second) return refused('That player is no longer on the board.');
    if (order.type === 'remove-player') calibrator.watch?.tracker.remove(first);
    else if (order.type === 'switch-side') sides.switch(first.id);
    else calibrator.watch?.tracker.swap(first, second);
    return [];
  }

  function obey(order: PlayOrder): void {
    const holder = order.type === 'arm' ? order.play.holder : undefined;
    // A person has just pointed him out, which settles who he is.
    const named = holder && 'id' in holder && holder.id !== holderId ? trackOf(holder.id) : undefined;
    if (named) named.mayBeSwapped = false;
    life.obey(order);
  }

  function stop(cutOff?: string): RefereeEvent[] {
    const events = life.end(cutOff);
    targetSearch.hear(events);
    return events;
  }

  function command(order: RefereeCommand): RefereeEvent[] {
    if (order.type === 'stop') return stop(order.cutOff);
    if ('id' in order || 'ids' in order) return correct(order);
    if (order.type === 'calibrate') calibrator.restart(order.measurements, order.cornersPx);
    else if (order.type === 'name-line') calibrator.nameLine(order.landmark);
    else if (order.type === 'add-player') taps.push(order.pixel);
    else if (order.type === 'find-target') targetSearch.lookOn(order.ring);
    else if (order.type === 'hands') hands = order.hands;
    else if (order.type === 'recognize') recognition = order;
    else obey(order);
    return [];
  }

  return {
    see,
    command,
    phase: () => life.phase,
    dispose: () => Object.values(models).forEach((model) => model.dispose()),
  };
}
