import { lastPlayOf } from '../../../engine/relay/last-play';
import type { CoverageMessage } from '../../platform/relay/coverage-store';
import {
  openProgramChannel,
  type FromProgram,
  type ToProgram,
  type VideoStatus,
} from '../../platform/relay/program-channel';
import { onChange } from '../../platform/state';
import type { FeedFrame } from '../../platform/video/feed';
import { session } from '../camera/session';
import { refereedGame, type Hosted } from '../game/game-host';
import { ownCoverage, wholeCoverage } from './own-coverage';
import { ownSeat } from './own-seat';

/** A program window asks at least once a second, so one that has been quiet for this long has closed. */
const GONE_AFTER_MS = 10_000;

let channel: BroadcastChannel | undefined;
const post = (message: ToProgram): void => channel?.postMessage(message);
let askedAtMs = -Infinity;
let request: { readonly shown?: number } | undefined;

function seatedGame(): Hosted | undefined {
  const hosted = refereedGame();
  return hosted?.view.gameId === ownSeat.get().seat?.gameId ? hosted : undefined;
}

function announce(message: CoverageMessage): void {
  const hosted = seatedGame();
  if (!hosted || performance.now() - askedAtMs > GONE_AFTER_MS) return;
  post(message.type === 'state' ? { ...message, lastPlay: lastPlayOf(hosted.game, hosted.view) } : message);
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

function videoStatus(): VideoStatus {
  const { source, feed } = session.state();
  return feed === 'lost' ? 'lost' : source ? 'on' : 'none';
}

function answer({ data }: MessageEvent<FromProgram | ToProgram>): void {
  if (!seatedGame()) return;
  if (data.type === 'hello') {
    const wasGone = performance.now() - askedAtMs > GONE_AFTER_MS;
    askedAtMs = performance.now();
    if (wasGone || data.gameId !== ownSeat.get().gameId) wholeCoverage().forEach(announce);
    post({ type: 'beat', video: videoStatus() });
  } else if (data.type === 'next') {
    request = data;
    // A video that waits on a frame sends no other.
    session.onFrame((held) => offer(held), { includingHeld: true })();
  }
}

function tuneTo(table: number | undefined): void {
  channel?.close();
  channel = table ? openProgramChannel(table) : undefined;
  channel?.addEventListener('message', answer);
  askedAtMs = -Infinity;
  request = undefined;
}

onChange(ownSeat, ({ seat }) => seat?.table, tuneTo);
tuneTo(ownSeat.get().seat?.table);
session.onFrame(offer);
ownCoverage.on(announce);
