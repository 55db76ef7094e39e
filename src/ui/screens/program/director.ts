import type { LastPlay } from '../../../engine/relay/last-play';
import type { ProgramFrame } from '../../components/production/painter';
import { createCoverage, hear } from '../../platform/relay/coverage-store';
import {
  openProgramChannel,
  type FromProgram,
  type SentFrame,
  type ToProgram,
  type VideoStatus,
} from '../../platform/relay/program-channel';
import { createStore, messageOf } from '../../platform/state';

const ASK_AGAIN_MS = 1000;
/** Counted in questions, not in seconds, so that a window that was itself held up blames nobody. */
const UNANSWERED_WHEN_OFF_AIR = 4;
const NOTE_MS = 4000;

type DirectorState = {
  readonly hasPicture: boolean;
  readonly video?: VideoStatus;
  /** The tab that referees the game has stopped answering. */
  readonly isOffAir: boolean;
  readonly replay?: AbortController;
  /** Why a replay could not be shown. */
  readonly note?: string;
};

/** Chooses what is on the program: the referee's live picture, or a replay. */
export function createDirector(table: number) {
  const coverage = createCoverage();
  const state = createStore<DirectorState>({ hasPicture: false, isOffAir: false });
  let paint: ((take: ProgramFrame) => Promise<void>) | undefined;
  let latest: SentFrame | undefined;
  let lastPlay: LastPlay | undefined;
  let painting = Promise.resolve();
  let request = 0;
  let isStale = false;
  let askIfDue: (() => void) | undefined;
  let pulsedAtMs = -Infinity;

  // One at a time, since the painter reuses its memory.
  const show = (take: ProgramFrame): Promise<void> =>
    (painting = painting.then(() => paint?.(take)).catch(reportError));

  async function showLive(): Promise<void> {
    await painting;
    if (!isStale || !latest || state.get().replay) return;
    isStale = false;
    const { game, stage } = coverage.news.get();
    const field = game?.field && stage ? { stage, game, action: coverage.frame.get().action } : undefined;
    const frame = new VideoFrame(latest.data, latest.init);
    await show({ frame, orientation: latest.orientation, field });
    frame.close();
  }

  function repaint(): void {
    isStale = true;
    request ||= requestAnimationFrame(() => {
      request = 0;
      void showLive();
    });
  }

  /** Keeps the picture coming in a hidden window, which gets no animation frames and few timers. */
  async function pulse(): Promise<void> {
    pulsedAtMs = performance.now();
    if (!document.hidden) return;
    askIfDue?.();
    await showLive();
  }

  function heard(message: ToProgram): void {
    if (message.type === 'frame') latest = message;
    else if (message.type === 'beat') {
      state.update({ video: message.video });
      if (message.video !== 'on') latest = undefined;
    } else if (message.type === 'state') {
      if (message.game?.id !== coverage.news.get().game?.id) {
        latest = undefined;
        state.get().replay?.abort();
      }
      lastPlay = message.lastPlay;
      hear(coverage, message);
    } else hear(coverage, message);
    state.update({ hasPicture: latest !== undefined, isOffAir: false });
    // A new play cuts a replay short, and its next frame is about to be painted anyway.
    if (message.type === 'action' && message.action.gainYards !== undefined) state.get().replay?.abort();
    else if (message.type !== 'beat') repaint();
  }

  /** Starts painting, and returns the function that stops. */
  function start(painter: NonNullable<typeof paint>): () => void {
    paint = painter;
    const channel = openProgramChannel(table);
    const post = (message: FromProgram): void => channel.postMessage(message);
    const isWatched = (): boolean => !document.hidden || performance.now() - pulsedAtMs < ASK_AGAIN_MS;
    const askForFrame = (): void => void (isWatched() && post({ type: 'next', shown: latest?.time }));
    let unanswered = 0;
    let askedAtMs = 0;
    askIfDue = () => void (performance.now() - askedAtMs > ASK_AGAIN_MS && ask());
    function ask(): void {
      askedAtMs = performance.now();
      const { game } = coverage.news.get();
      if (game && unanswered++ >= UNANSWERED_WHEN_OFF_AIR) {
        latest = undefined;
        state.update({ hasPicture: false, isOffAir: true });
      }
      post({ type: 'hello', gameId: state.get().isOffAir ? undefined : game?.id });
      askForFrame();
    }
    channel.onmessage = ({ data }: MessageEvent<ToProgram | FromProgram>) => {
      if (data.type === 'hello' || data.type === 'next') return;
      unanswered = 0;
      heard(data);
      if (data.type === 'frame') askForFrame();
    };
    ask();
    const asking = setInterval(ask, ASK_AGAIN_MS);
    addEventListener('resize', repaint);
    return () => {
      paint = undefined;
      askIfDue = undefined;
      state.get().replay?.abort();
      clearInterval(asking);
      removeEventListener('resize', repaint);
      channel.close();
    };
  }

  async function toggleReplay(): Promise<void> {
    const { replay: running } = state.get();
    if (running) return running.abort();
    const replay = new AbortController();
    const end = (): void => {
      if (state.get().replay === replay) state.update({ replay: undefined });
      repaint();
    };
    replay.signal.addEventListener('abort', end);
    state.update({ replay, note: undefined });
    try {
      if (!lastPlay) throw new Error('There is no play to replay yet.');
      const { evidence, firstDownYard } = lastPlay;
      if (!evidence) throw new Error('The last play was called by hand, so it has no replay.');
      await (await import('./slow-motion')).playSlowly({ evidence, firstDownYard }, show, replay.signal);
    } catch (error) {
      state.update({ note: messageOf(error) });
      setTimeout(() => state.update({ note: undefined }), NOTE_MS);
    }
    end();
  }

  return { coverage, state, start, toggleReplay, repaint, pulse };
}

export type Director = ReturnType<typeof createDirector>;
