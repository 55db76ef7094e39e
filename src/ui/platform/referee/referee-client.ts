import type { Measurements } from '../../../engine/record/types';
import type { Calibration, PlayPhase, RefereeCommand, RefereeEvent, Sight } from '../../../engine/referee/types';
import type { FeedFrame } from '../video/feed';
import type { FromReferee, FrozenFrame, ToReferee, Vision } from './referee-messages';
import { WaitingFrames, type WaitingFrame } from './waiting-frames';

type RefereeHost = {
  vision(vision: Vision): void;
  sight(sight: Sight): void;
  events(events: readonly RefereeEvent[], phase: PlayPhase): void;
  frozen(frozen: FrozenFrame): void;
  /** The worker died, and all that it knew with it. Another has been started. */
  restarted(): void;
};

/** A worker that the system killed raises no error: it only never answers. */
const SILENT_LIMIT_MS = 60_000;
const MOST_CRASHES = 3;
const CRASH_MEMORY_MS = 60_000;

/** The page's end of the referee's worker. It sends one frame at a time. */
export class RefereeClient {
  private worker?: Worker;
  private measurements: Measurements = {};
  private unansweredStarts = 0;
  private calibration?: Calibration;
  private seeing?: WaitingFrame['done'];
  private readonly waiting = new WaitingFrames();
  private silence?: ReturnType<typeof setTimeout>;
  private crashedAtMs: number[] = [];

  constructor(private readonly host: RefereeHost) {}

  get isReady(): boolean {
    return this.worker !== undefined && this.unansweredStarts === 0;
  }

  get isBusy(): boolean {
    return this.seeing !== undefined;
  }

  /** Starts a referee that has seen nothing, loading the libraries if need be. */
  start(measurements: Measurements): void {
    this.measurements = measurements;
    this.abandonFrames();
    this.host.vision({ status: 'loading', fraction: this.isReady ? 1 : 0 });
    if (!this.worker) {
      this.worker = new Worker(new URL('./referee.worker.ts', import.meta.url), { type: 'module', name: 'referee' });
      this.worker.onmessage = ({ data }: MessageEvent<FromReferee>) => this.receive(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.recover(event.message || 'its program did not arrive');
      };
    }
    this.unansweredStarts++;
    this.post({ type: 'start', measurements });
  }

  command(command: RefereeCommand): void {
    if (command.type === 'calibrate') this.measurements = command.measurements;
    this.post({ type: 'command', command });
  }

  /** Takes over the frame. Settles with whether it was seen. */
  see(given: FeedFrame): Promise<boolean> {
    return new Promise((done) => {
      if (!this.isReady) {
        given.frame.close();
        done(false);
      } else if (this.seeing) this.waiting.add({ given, done });
      else this.send({ given, done });
    });
  }

  private post(message: ToReferee, transfer: Transferable[] = []): void {
    this.worker?.postMessage(message, transfer);
  }

  private send(job: WaitingFrame | undefined): void {
    this.seeing = job?.done;
    clearTimeout(this.silence);
    if (!job) return;
    this.silence = setTimeout(() => this.recover('it stopped answering'), SILENT_LIMIT_MS);
    this.post({ type: 'frame', ...job.given }, [job.given.frame]);
  }

  private abandonFrames(): void {
    this.waiting.dropAll();
    this.seeing?.(false);
    this.send(undefined);
  }

  private receive(message: FromReferee): void {
    if (message.type === 'loading') return this.host.vision({ status: 'loading', fraction: message.fraction });
    if (message.type === 'load-failed') return this.fail(`The vision models did not load: ${message.message}.`);
    if (message.type === 'ready') {
      if (--this.unansweredStarts === 0) this.host.vision({ status: 'ready' });
      return;
    }
    // Until the new referee is ready, any other message is from the old one.
    if (!this.isReady) return;
    if (message.type === 'events') return this.host.events(message.events, message.phase);
    if (message.type === 'frozen') return this.host.frozen(message.frozen);
    const done = this.seeing;
    this.send(this.waiting.next());
    this.calibration = message.calibration ?? this.calibration!;
    this.host.sight({ ...message.sight, calibration: this.calibration });
    this.host.events(message.sight.events, message.phase);
    done?.(true);
  }

  private terminate(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.unansweredStarts = 0;
    this.abandonFrames();
  }

  private fail(message: string): void {
    this.terminate();
    this.crashedAtMs = [];
    this.host.vision({ status: 'failed', message });
  }

  private recover(cause: string): void {
    const now = performance.now();
    this.crashedAtMs = [...this.crashedAtMs.filter((at) => now - at < CRASH_MEMORY_MS), now];
    if (this.crashedAtMs.length >= MOST_CRASHES) return this.fail(`The referee keeps stopping: ${cause}.`);
    this.terminate();
    this.start(this.measurements);
    this.host.restarted();
  }
}
