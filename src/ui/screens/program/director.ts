import { createCoverage, hear } from '../../platform/relay/coverage-store';
import {
  openProgramChannel,
  type FromProgram,
  type SentFrame,
  type ToProgram,
} from '../../platform/relay/program-channel';
import { createStore, messageOf } from '../../platform/state';
import type { ProgramFrame } from './painter';

const ASK_AGAIN_MS = 1000;
const NOTE_MS = 4000;

type DirectorState = {
  readonly hasVideo: boolean;
  readonly evidence?: string;
  readonly replay?: AbortController;
  /** Why a replay could not be shown. */
  readonly note?: string;
};

/** Chooses what is on the program: the referee's live picture, or a replay. */
export function createDirector() {
  const coverage = createCoverage();
  const state = createStore<DirectorState>({ hasVideo: false });
  let paint: ((take: ProgramFrame) => Promise<void>) | undefined;
  let latest: SentFrame | undefined;
  let painting = Promise.resolve();
  let request = 0;

  // One at a time, since the painter reuses its memory.
  const show = (take: ProgramFrame): Promise<void> =>
    (painting = painting.then(() => paint?.(take)).catch(reportError));

  async function showLive(): Promise<void> {
    await painting;
    request = 0;
    if (!latest || state.get().replay) return;
    const { game, stage } = coverage.news.get();
    const field = game?.field && stage ? { stage, game, action: coverage.frame.get().action } : undefined;
    const frame = new VideoFrame(latest.data, latest.init);
    await show({ frame, orientation: latest.orientation, field });
    frame.close();
  }

  const repaint = (): void => void (request ||= requestAnimationFrame(() => void showLive()));

  /** Starts painting, and returns the function that stops. */
  function start(painter: NonNullable<typeof paint>): () => void {
    paint = painter;
    const channel = openProgramChannel();
    const post = (message: FromProgram): void => channel.postMessage(message);
    const askForFrame = (): void => post(document.hidden ? { type: 'hello' } : { type: 'next', shown: latest?.time });
    channel.onmessage = ({ data }: MessageEvent<ToProgram | FromProgram>) => {
      if (data.type === 'hello' || data.type === 'next') return;
      if (data.type === 'frame') {
        latest = data;
        state.update({ hasVideo: true });
        askForFrame();
      } else {
        // A new play cuts a replay short.
        if (data.type === 'action' && data.action.gainYards !== undefined) state.get().replay?.abort();
        state.update({ evidence: data.evidence, hasVideo: data.hasVideo && latest !== undefined });
        hear(coverage, data);
        // While video flows, the next frame is about to be painted anyway.
        if (data.type === 'action' && data.action.gainYards !== undefined) return;
      }
      repaint();
    };
    post({ type: 'hello' });
    askForFrame();
    const asking = setInterval(askForFrame, ASK_AGAIN_MS);
    addEventListener('resize', repaint);
    return () => {
      paint = undefined;
      state.get().replay?.abort();
      clearInterval(asking);
      removeEventListener('resize', repaint);
      channel.close();
    };
  }

  async function toggleReplay(): Promise<void> {
    const { replay: running, evidence } = state.get();
    if (running) return running.abort();
    const replay = new AbortController();
    const end = (): void => {
      if (state.get().replay === replay) state.update({ replay: undefined });
      repaint();
    };
    replay.signal.addEventListener('abort', end);
    state.update({ replay, note: undefined });
    try {
      if (!evidence) throw new Error('There is no play to replay yet.');
      await (await import('./slow-motion')).playSlowly(evidence, show, replay.signal);
    } catch (error) {
      state.update({ note: messageOf(error) });
      setTimeout(() => state.update({ note: undefined }), NOTE_MS);
    }
    end();
  }

  return { coverage, state, start, toggleReplay };
}
