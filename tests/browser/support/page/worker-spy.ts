// Runs in the page. Listens in on the app's workers, so that the app itself needs no hooks for tests.
export const spy = {
  /** The latest worker of each name. */
  workers: {} as Record<string, Worker>,
  started: [] as string[],
  isReady: false,
  framesSent: 0,
  /** Frames with the referee that it has not answered yet, and the most there have ever been. */
  unanswered: 0,
  mostUnanswered: 0,
  formats: new Set<string>(),
  commands: [] as { type: string; [field: string]: unknown }[],
  events: [] as { type: string; [field: string]: unknown }[],
  /** The landmarker's answer to each frame that it was shown. */
  handCounts: [] as number[],
  latestSight: undefined,
  calibration: undefined,
  sentAtMs: 0,
  onSight: (_sight) => {},
};

function hearReferee({ data }: MessageEvent) {
  if (data.type === 'ready') spy.isReady = true;
  if (data.type === 'events') spy.events.push(...data.events);
  if (data.type !== 'sight') return;
  spy.unanswered = Math.max(0, spy.unanswered - 1);
  spy.latestSight = data.sight;
  spy.calibration = data.calibration ?? spy.calibration;
  spy.events.push(...data.sight.events);
  spy.onSight(data.sight);
}

function tellReferee(message) {
  if (message.type === 'start') Object.assign(spy, { isReady: false, unanswered: 0, calibration: undefined });
  if (message.type === 'command') spy.commands.push(message.command);
  if (message.type !== 'frame') return;
  spy.framesSent++;
  spy.sentAtMs = performance.now();
  spy.mostUnanswered = Math.max(spy.mostUnanswered, ++spy.unanswered);
  spy.formats.add(message.frame.format);
}

globalThis.Worker = class extends Worker {
  constructor(url: string | URL, options?: WorkerOptions) {
    super(url, options);
    const name = options?.name ?? '';
    spy.workers[name] = this;
    spy.started.push(name);
    if (name === 'referee') this.addEventListener('message', hearReferee);
    if (name === 'hands') this.addEventListener('message', ({ data }) => spy.handCounts.push(data.value?.length ?? 0));
  }

  postMessage(message, transfer) {
    if (this === spy.workers.referee) tellReferee(message);
    super.postMessage(message, transfer);
  }
};

Object.assign(globalThis, { spy });
