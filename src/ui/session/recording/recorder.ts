import { transfer, type Remote } from 'comlink';
import type { PlayRecord } from '../../../engine/record/types';
import { replayIdOf } from '../../../engine/review/replay-id';
import type { Recorder } from '../../platform/recorder/recorder.worker';
import { recording, recorded, settle } from '../../platform/recorder/recording-state';
import { messageOf } from '../../platform/state';
import { storePlay, storeVideo, type Video } from '../../platform/storage/replay-store';
import type { FeedFrame } from '../../platform/video/feed';
import { connect, type Connection } from '../../platform/workers/connect';
import { session, tableOf } from '../camera/session';
import { gameHost } from '../game/game-host';
import './follow-games';

const AFTER_WHISTLE_MS = 400;
/** A camera has only a few buffers, and stalls, with the tracker, when they are all held. */
const MOST_LENT = 3;

type Filing = { readonly gameId?: string; readonly title: string };

/** The game as it stands before the play changes it. */
function filingAtSnap(): Filing {
  const view = session.state().isBorrowed ? undefined : gameHost.get()?.view;
  if (!view?.prompts.some(({ kind }) => kind === 'watch')) return { title: session.state().source?.name ?? 'A play' };
  return { gameId: view.gameId, title: `${view.teams[0].name} v ${view.teams[1].name}, ${view.scoreboard.situation}` };
}

function recordPlays(): void {
  let worker: Connection<Recorder> | undefined;
  /** No more frames are sent until the next snap starts another worker. */
  let hasCrashed = false;
  let lent = 0;
  let filing = filingAtSnap();
  let endNow: (() => void) | undefined;

  function ask<Answer>(request: (recorder: Remote<Recorder>) => Promise<Answer>): Promise<Answer> {
    worker ??= connect(
      new Worker(new URL('../../platform/recorder/recorder.worker.ts', import.meta.url), {
        type: 'module',
        name: 'recorder',
      }),
      () => {
        worker = undefined;
        hasCrashed = true;
      },
    );
    return worker.ask(request);
  }

  function lend(given: FeedFrame): void {
    const state = session.state();
    if (hasCrashed || (state.source?.kind === 'camera' && (!tableOf(state) || lent >= MOST_LENT))) return;
    const frame = given.frame.clone();
    const giveBack = (): void => void lent--;
    lent++;
    ask((recorder) => recorder.keep(transfer({ ...given, frame }, [frame]))).then(giveBack, giveBack);
  }

  /** The tracks are stored first, and the video follows. */
  async function keep(record: PlayRecord): Promise<void> {
    const id = replayIdOf(record);
    recording.update({ unfinished: [...recording.get().unfinished, id] });
    const video = new Promise<Video>((resolve) => {
      const timer = setTimeout(() => endNow?.(), AFTER_WHISTLE_MS);
      endNow = () => {
        clearTimeout(timer);
        endNow = undefined;
        resolve(ask((recorder) => recorder.finish()));
      };
    });
    try {
      const [, filmed] = await Promise.all([
        storePlay({ replay: { id, ...filing, madeAt: Date.now(), record } }),
        video,
      ]);
      await storeVideo(id, filmed);
      settle(id);
      recorded.emit(id);
    } catch (error) {
      settle(id, messageOf(error));
    }
  }

  session.onFrame(lend);
  session.onEvent((event) => {
    if (event.type === 'record') return void keep(event.record);
    if (event.type !== 'snap' && event.type !== 'reset') return;
    endNow?.();
    // A recorder that fails here is reported with the play that it then misses.
    if (event.type === 'reset') return void worker?.ask((recorder) => recorder.abandon()).catch(() => {});
    filing = filingAtSnap();
    hasCrashed = false;
    ask((recorder) => recorder.begin(event.time)).catch(() => {});
  });
}

// Importing this file is what starts the recording of every live play.
recordPlays();
