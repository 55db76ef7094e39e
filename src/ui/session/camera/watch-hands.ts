import { transfer, type Remote } from 'comlink';
import type { HandFinder, Hands } from '../../platform/hands/hands.worker';
import type { FeedFrame } from '../../platform/video/feed';
import { connect, type Connection } from '../../platform/workers/connect';
import { sessionState } from './session-state';

const LEAST_REST_MS = 150;
/** It rests this many times as long as it worked, so that a slow tablet keeps its processor for the referee. */
const REST_PER_WORK = 3;
/** Hands seldom come over a running board, and the referee's own check notices those that do within a frame or two. */
const REST_PER_WORK_IN_PLAY = 12;
const SILENT_LIMIT_MS = 30_000;
const MOST_STARTS = 3;

function restMsAfter(workMs: number): number {
  const { activity, handOverBoard } = sessionState.get();
  const isClearPlay = activity === 'running' && !handOverBoard;
  return Math.max(LEAST_REST_MS, (isClearPlay ? REST_PER_WORK_IN_PLAY : REST_PER_WORK) * workMs);
}

/** Shows the hand landmarker a few frames a second, in a worker of its own, until the returned function is called. */
export function watchHands(
  onFrame: (listener: (frame: FeedFrame) => void) => () => void,
  tell: (hands: Hands) => void,
): () => void {
  let worker: Connection<HandFinder> | undefined;
  let starts = 0;
  let handCount = 0;
  let sentAtMs = Infinity;
  let answer: { readonly atMs: number; readonly workMs: number } | undefined;

  function report(hands: Hands): void {
    if (hands.length > 0 || handCount > 0) tell(hands);
    handCount = hands.length;
  }

  function stop(handModel: 'off' | 'failed'): void {
    worker?.close();
    worker = answer = undefined;
    sentAtMs = Infinity;
    // A hand that is never cleared would hide its players for good.
    report([]);
    sessionState.update({ handModel });
  }

  const recover = (): void => stop(starts < MOST_STARTS ? 'off' : 'failed');

  function ask(asked: Connection<HandFinder>, request: (finder: Remote<HandFinder>) => Promise<Hands | void>): void {
    asked.ask(request).then(
      (hands) => {
        const now = performance.now();
        answer = { atMs: now, workMs: now - sentAtMs };
        sentAtMs = Infinity;
        sessionState.update({ handModel: 'ready' });
        report(hands ?? []);
      },
      () => asked === worker && recover(),
    );
  }

  function start(): void {
    starts++;
    sessionState.update({ handModel: 'loading' });
    worker = connect(
      new Worker(new URL('../../platform/hands/hands.worker.ts', import.meta.url), { type: 'module', name: 'hands' }),
      recover,
    );
    ask(worker, (finder) => finder.load());
  }

  const stopListening = onFrame((given) => {
    const now = performance.now();
    // Its download waits until the referee's is done, and the referee has had a first look.
    if (!worker && starts < MOST_STARTS && sessionState.get().calibration) start();
    if (now - sentAtMs > SILENT_LIMIT_MS) recover();
    if (!worker || !answer || now - answer.atMs < restMsAfter(answer.workMs)) return;
    sentAtMs = now;
    answer = undefined;
    const frame = given.frame.clone();
    ask(worker, (finder) => finder.find(transfer({ ...given, frame }, [frame])));
  });
  return () => {
    stopListening();
    stop('off');
  };
}
