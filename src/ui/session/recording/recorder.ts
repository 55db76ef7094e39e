import type { PlayRecord } from '../../../engine/record/types';
import { replayIdOf } from '../../../engine/review/replay-id';
import type { FromRecorder, ToRecorder } from '../../platform/recorder/recorder.worker';
import { recording, recorded, settle } from '../../platform/recorder/recording-state';
import { messageOf } from '../../platform/state/message-of';
import { storePlay, storeVideo } from '../../platform/storage/replay-store';
import type { FeedFrame } from '../../platform/video/feed';
import { session, tableOf, type SessionEvent } from '../camera/session';
import { gameHost } from '../game/game-host';

const AFTER_WHISTLE_MS = 400;
/** A camera has only a few buffers, and stalls, with the tracker, when they are all held. */
const MOST_LENT = 3;

let worker: Worker | undefined;
let lent = 0;
let endNow: (() => void) | undefined;
/** Each play's tracks are stored first, and its video waits for that. */
const storing = new Map<string, Promise<void>>();

async function receive(message: FromRecorder): Promise<void> {
  if (message.type === 'copied') return void lent--;
  const { id } = message;
  try {
    await storing.get(id);
    if (message.type === 'failed') throw new Error(message.message);
    await storeVideo(id, message.video);
    settle(id);
    recorded.emit(id);
  } catch (error) {
    settle(id, messageOf(error));
  }
  storing.delete(id);
}

function startWorker(): Worker {
  const started = new Worker(new URL('../../platform/recorder/recorder.worker.ts', import.meta.url), {
    type: 'module',
    name: 'recorder',
  });
  started.onmessage = ({ data }: MessageEvent<FromRecorder>) => void receive(data);
  started.onerror = (event) => {
    event.preventDefault();
    started.terminate();
    // No more frames are sent until the next snap starts another.
    worker = undefined;
    lent = Infinity;
    for (const id of recording.get().unfinished) void receive({ type: 'failed', id, message: 'The recorder stopped.' });
  };
  lent = 0;
  return started;
}

const post = (message: ToRecorder, transfer: Transferable[] = []): void =>
  (worker ??= startWorker()).postMessage(message, transfer);

function pass(given: FeedFrame): void {
  const state = session.state();
  const isCamera = state.source?.kind === 'camera';
  if (isCamera ? !tableOf(state) || lent >= MOST_LENT : lent === Infinity) return;
  const frame = given.frame.clone();
  post({ type: 'frame', ...given, frame }, [frame]);
  lent++;
}

function keep(record: PlayRecord, game: { id?: string; title: string }): void {
  const id = replayIdOf(record);
  const stored = storePlay({ replay: { id, title: game.title, gameId: game.id, madeAt: Date.now(), record } });
  storing.set(id, stored);
  stored.catch(() => {});
  recording.update({ unfinished: [...recording.get().unfinished, id] });
  const timer = setTimeout(() => endNow?.(), AFTER_WHISTLE_MS);
  endNow = () => {
    clearTimeout(timer);
    endNow = undefined;
    post({ type: 'end', id });
  };
}

/** The game as it stands before the play changes it. */
function gameAtSnap(): { id?: string; title: string } {
  const view = gameHost.get()?.view;
  if (!view?.prompts.some(({ kind }) => kind === 'watch')) return { title: session.state().source?.name ?? 'A play' };
  return { id: view.gameId, title: `${view.teams[0].name} v ${view.teams[1].name}, ${view.scoreboard.situation}` };
}

let game = gameAtSnap();

function follow(event: SessionEvent): void {
  if (event.type === 'record') return keep(event.record, game);
  if (event.type !== 'snap' && event.type !== 'reset') return;
  endNow?.();
  if (event.type === 'reset') return worker?.postMessage({ type: 'end' } satisfies ToRecorder);
  game = gameAtSnap();
  post({ type: 'snap', time: event.time });
}

// Importing this file is what starts the recording of every live play.
session.onFrame(pass);
session.onEvent(follow);
