import type { Measurements } from '../../../engine/record/types';
import type { Calibration, Referee, RefereeEvent } from '../../../engine/referee/types';
import type { FeedFrame } from '../video/feed';
import { loadReferee } from '../vision/load-referee';
import { RecentFrames } from './recent-frames';
import type { FromReferee, ToReferee } from './referee-messages';

const post = (message: FromReferee, transfer: Transferable[] = []): void => self.postMessage(message, { transfer });

let referee: Referee | undefined;
let recent = new RecentFrames();
let sentCalibration: Calibration | undefined;

async function start(measurements: Measurements): Promise<void> {
  referee?.dispose();
  referee = undefined;
  recent = new RecentFrames();
  sentCalibration = undefined;
  try {
    referee = await loadReferee({ measurements }, (fraction) => post({ type: 'loading', fraction }));
    post({ type: 'ready' });
  } catch (error) {
    post({ type: 'load-failed', message: error instanceof Error ? error.message : String(error) });
  }
}

async function freezeCalls(events: readonly RefereeEvent[]): Promise<void> {
  for (const event of events) {
    const frozen = event.type === 'whistle' && (await recent.freeze(event.ruling));
    if (frozen) post({ type: 'frozen', frozen }, [frozen.picture]);
  }
}

async function see(judge: Referee, given: FeedFrame): Promise<void> {
  const startedMs = performance.now();
  let copy = 0;
  const { calibration, ...sight } = await recent.look(given, (picture) => {
    copy = performance.now() - startedMs;
    return judge.see(picture, given.time);
  });
  const stageMs = { copy, ...sight.stageMs, total: performance.now() - startedMs };
  post({ type: 'sight', sight: { ...sight, stageMs }, ...(calibration !== sentCalibration && { calibration }) });
  sentCalibration = calibration;
  await freezeCalls(sight.events);
}

async function obey(message: ToReferee): Promise<void> {
  if (message.type === 'start') return start(message.measurements);
  if (message.type === 'frame') return referee ? see(referee, message) : message.frame.close();
  const events = referee?.command(message.command) ?? [];
  if (events.length > 0) post({ type: 'events', events });
  await freezeCalls(events);
}

let inOrder = Promise.resolve();
// A fault reaches the page as the worker's error, and the page starts another worker.
self.onmessage = ({ data }: MessageEvent<ToReferee>) => {
  inOrder = inOrder.then(() => obey(data)).catch(reportError);
};
