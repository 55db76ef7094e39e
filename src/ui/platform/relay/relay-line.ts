import { BEAT_MS } from '../../../engine/relay/limits';
import type { ClientMessage, RelayMessage } from '../../../engine/relay/messages';

export type RelayListener = {
  /** A new connection: the relay knows nothing of the last one. */
  opened?(): void;
  heard(message: RelayMessage): void;
  dropped?(): void;
};

export type RelayLine = {
  /** Returns whether the line was open to take it. */
  send(message: ClientMessage): boolean;
  /** Whether what was sent earlier still waits to leave. */
  isBehind(): boolean;
  close(): void;
};

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
export const BACKLOG_BYTES = 32 * 1024;

/** A connection to the relay that served this page. It dials again for as long as it is not closed. */
export function openRelayLine(table: number, listener: RelayListener): RelayLine {
  let socket: WebSocket;
  let timer: ReturnType<typeof setTimeout>;
  let retryMs = FIRST_RETRY_MS;

  function hangUp(): void {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function redial(): void {
    hangUp();
    timer = setTimeout(dial, retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    listener.dropped?.();
  }

  // A line that Wi-Fi has dropped never closes: it only falls silent.
  function expectBeat(): void {
    clearTimeout(timer);
    timer = setTimeout(redial, 3 * BEAT_MS);
  }

  function dial(): void {
    socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/relay?table=${table}`);
    socket.onopen = () => listener.opened?.();
    socket.onclose = redial;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      expectBeat();
      const message = JSON.parse(data) as RelayMessage;
      if (message.type === 'beat' || message.type === 'paired') retryMs = FIRST_RETRY_MS;
      listener.heard(message);
    };
    expectBeat();
  }

  dial();
  return {
    send(message) {
      const isOpen = socket.readyState === WebSocket.OPEN;
      if (isOpen) socket.send(JSON.stringify(message));
      return isOpen;
    },
    isBehind: () => socket.bufferedAmount > BACKLOG_BYTES,
    close: hangUp,
  };
}
