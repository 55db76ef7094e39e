import type { CoverageMessage } from '../../platform/relay/coverage-store';
import { openProgramChannel, type FromProgram, type ToProgram } from '../../platform/relay/program-channel';
import type { FeedFrame } from '../../platform/video/feed';
import { session } from '../camera/session';
import { ownCoverage, refereedGame, wholeCoverage } from './own-coverage';

/** A program window asks at least once a second, so one that has been quiet for this long has closed. */
const GONE_AFTER_MS = 10_000;

const channel = openProgramChannel();
const post = (message: ToProgram): void => channel.postMessage(message);
let askedAtMs = -Infinity;
let request: { readonly shown?: number } | undefined;

function announce(message: CoverageMessage): void {
  const hosted = refereedGame();
  if (!hosted || performance.now() - askedAtMs > GONE_AFTER_MS) return;
  const evidence = hosted.view.playByPlay.findLast((line) => line.evidence)?.evidence;
  post({ ...message, evidence, hasVideo: session.state().source !== undefined });
}

async function send({ frame, orientation, time }: FeedFrame): Promise<void> {
  // A frame held by the graphics card may have no format of its own to copy.
  const options = frame.format ? {} : { format: 'RGBA' as const };
  const { width: codedWidth, height: codedHeight } = frame.visibleRect!;
  const data = new ArrayBuffer(frame.allocationSize(options));
  const layout = await frame.copyTo(data, options);
  const colorSpace = frame.format ? frame.colorSpace.toJSON() : undefined;
  const init = { format: frame.format ?? 'RGBA', codedWidth, codedHeight, layout, colorSpace, timestamp: 0 };
  post({ type: 'frame', data, init, orientation, time });
}

function offer(given: FeedFrame): void {
  if (!request || request.shown === given.time) return;
  request = undefined;
  const frame = given.frame.clone();
  void send({ ...given, frame }).finally(() => frame.close());
}

channel.onmessage = ({ data }: MessageEvent<FromProgram | ToProgram>) => {
  if (!refereedGame() || (data.type !== 'hello' && data.type !== 'next')) return;
  const wasGone = performance.now() - askedAtMs > GONE_AFTER_MS;
  askedAtMs = performance.now();
  if (data.type === 'hello' || wasGone) wholeCoverage().forEach(announce);
  if (data.type !== 'next') return;
  request = data;
  // A video that waits on a frame sends no other.
  session.onFrame((held) => offer(held), { includingHeld: true })();
};
session.onFrame(offer);
ownCoverage.on(announce);
