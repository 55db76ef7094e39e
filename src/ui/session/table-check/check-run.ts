import type { Sight } from '../../../engine/referee/types';
import { historyOf, nextStep, readingOf, startCheck, type TableCheck } from '../../../engine/table-check/check';
import { whyStale } from '../../../engine/table-check/conditions';
import { withReading } from '../../../engine/table-check/doubts';
import { PairWatch, type Taken, type Waiting } from '../../../engine/table-check/pair-watch';
import { checkedBase, checkResultOf } from '../../../engine/table-check/result';
import type { CheckStep } from '../../../engine/table-check/steps';
import { keepCheck } from '../../platform/settings/kept-check';
import { createStore, messageOf } from '../../platform/state';
import { loadCheck, storeCheck, type StoredCheck } from '../../platform/storage/table-checks';
import { session } from '../camera/session';

export type RunState = {
  readonly isLoaded: boolean;
  /** Absent until the first reading. */
  readonly check?: TableCheck;
  readonly stills: StoredCheck['stills'];
  readonly isFinished: boolean;
  readonly retaking?: CheckStep;
  readonly waiting?: Waiting;
  /** Why the readings so far cannot be added to. */
  readonly stale?: string;
  readonly problem?: string;
};

/** Nearly lossless. Ten lossless stills would be too large for a bug report. */
const STILL_TYPE = { type: 'image/jpeg', quality: 0.98 };

export const stepOf = ({ check, retaking, isFinished }: RunState): CheckStep | undefined =>
  retaking ?? (isFinished ? undefined : nextStep(check?.readings ?? []));

/** One sitting at the check: feeds the referee's sights to it, takes the stills, and stores it as it goes. */
export class CheckRun {
  readonly state = createStore<RunState>({ isLoaded: false, stills: new Map(), isFinished: false });
  private readonly watch = new PairWatch();
  private writing = Promise.resolve();

  /** Takes up any check that was left. Returns the function that stops watching. */
  start(): () => void {
    loadCheck('latest').then(
      (stored) => this.state.update({ ...stored, isLoaded: true }),
      (error) => this.state.update({ isLoaded: true, problem: `Earlier readings did not open: ${messageOf(error)}` }),
    );
    return session.onSight((sight) => this.see(sight));
  }

  readNow(): void {
    this.watch.ask();
  }

  /** The old reading stands until a new one is taken. With no step, it gives up the retake. */
  retake(step?: CheckStep): void {
    this.watch.beginStep();
    this.state.update({ retaking: step, waiting: undefined });
  }

  /** Gives the result of the readings so far, and puts it to use if it is sound. */
  finish(): void {
    const { check } = this.state.get();
    const result = check && checkResultOf(check.readings);
    if (!result) return;
    this.state.update({ isFinished: true, retaking: undefined });
    const { madeAt, conditions, readings } = check;
    if (!result.fault) keepCheck({ madeAt, conditions, gapZero: result.gapZero, base: checkedBase(readings) });
    this.store();
  }

  /** Drops the readings. A correction that is in use stays, until another takes its place. */
  startOver(): void {
    this.retake();
    this.state.update({ check: undefined, stills: new Map(), isFinished: false, stale: undefined, problem: undefined });
    this.store();
  }

  private see(sight: Sight): void {
    const state = this.state.get();
    const step = stepOf(state);
    const conditions = session.conditions();
    if (!state.isLoaded || !conditions) return;
    const stale = state.check && whyStale(state.check.conditions, conditions);
    this.state.update({ stale });
    if (stale) return;
    const check = state.check ?? startCheck(conditions, Date.now());
    const seen = this.watch.see(sight, step && { step, check });
    if (seen && 'taken' in seen) this.add(check, seen);
    else if (JSON.stringify(seen) !== JSON.stringify(state.waiting)) this.state.update({ waiting: seen });
  }

  private add(before: TableCheck, { taken }: Taken): void {
    const { retaking, isFinished } = this.state.get();
    const check = withReading(before, taken);
    // A doubtful retake is asked for again, unless the doubt also discarded that place's pressed reading.
    const isSettled = retaking && readingOf(check.readings, retaking) !== readingOf(before.readings, retaking);
    const isWhole = check.readings.length >= before.readings.length;
    this.state.update({
      check,
      retaking: isSettled ? undefined : retaking,
      isFinished: isFinished && isWhole,
      waiting: undefined,
    });
    void this.addStill(check);
    if (stepOf(this.state.get())) this.store();
    else this.finish();
  }

  private async addStill(taken: TableCheck): Promise<void> {
    try {
      const still = await (await session.still()).convertToBlob(STILL_TYPE);
      const { check, stills } = this.state.get();
      if (check?.madeAt !== taken.madeAt) return;
      this.state.update({ stills: new Map(stills).set(historyOf(taken).length, still) });
      this.store();
    } catch (error) {
      this.state.update({ problem: `A reading has no picture. ${messageOf(error)}` });
    }
  }

  private store(): void {
    const { check, stills, isFinished } = this.state.get();
    const stored = check && { check, stills, isFinished };
    const isKept = stored && isFinished && !checkResultOf(stored.check.readings)?.fault;
    this.writing = this.writing
      .then(() => storeCheck('latest', stored))
      .then(() => (isKept ? storeCheck('kept', stored) : undefined))
      .catch(() => {
        this.state.update({ problem: 'The browser cannot store these readings. Save the file before you leave.' });
      });
  }
}
