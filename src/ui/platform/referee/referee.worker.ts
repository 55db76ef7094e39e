import type { Measurements } from '../../../engine/record/types';
import type { Calibration, Referee, RefereeEvent } from '../../../engine/referee/types';
import { messageOf } from '../state/message-of';
import { createQueue } from '../state/queue';
import type { FeedFrame } from '../video/feed';
import { loadReferee } from '../vision/load-referee';
import { RecentFrames } from './recent-frames';
import type { FromReferee, ToReferee } from './referee-messages';

const post = (message: FromReferee, transfer: Transferable[] = []): void => self.postMessage(message, { transfer });

/** What is known of the referee at work, all of which goes when another is started. */
type Refereeing = { readonly referee: Referee; readonly recent: RecentFrames; sentCalibration?: Calibration };

let current: Refereeing | undefined;

async function start(measurements: Measurements): Promise<void> {
  current?.referee.dispose();
  current = undefined;
  try {
    const referee = await loadReferee({ measurements }, (fraction) => post({ type: 'loading', fraction }));
    current = { referee, recent: new RecentFrames() };
    post({ type: 'ready' });
  } catch (error) {
    post({ type: 'load-failed', message: messageOf(error) });
  }
}

async function see(at: Refereeing, given: FeedFrame): Promise<readonly RefereeEvent[]> {
  const startedMs = performance.now();
  let copy = 0;
  const { calibration, ...sight } = await at.recent.look(given, (picture) => {
    copy = performance.now() - startedMs;
    return at.referee.see(picture, given.time);
  });
  const stageMs = { copy, ...sight.stageMs, total: performance.now() - startedMs };
  const news = calibration !== at.sentCalibration && { calibration };
  post({ type: 'sight', sight: { ...sight, stageMs }, phase: at.referee.phase(), ...news });
  at.sentCalibration = calibration;
  return sight.events;
}

async function obey(message: ToReferee): Promise<void> {
  if (message.type === 'start') return start(message.measurements);
  if (!current) return message.type === 'frame' ? message.frame.close() : undefined;
  const events = message.type === 'frame' ? await see(current, message) : current.referee.command(message.command);
  if (message.type === 'command') post({ type: 'events', events, phase: current.referee.phase() });
  for (const event of events) {
    const frozen = event.type === 'whistle' && (await current.recent.freeze(event.ruling));
    if (frozen) post({ type: 'frozen', frozen }, [frozen.picture]);
  }
}

const inTurn = createQueue();
// A fault reaches the page as the worker's error, and the page starts another worker.
self.onmessage = ({ data }: MessageEvent<ToReferee>) => void inTurn(() => obey(data)).catch(reportError);
