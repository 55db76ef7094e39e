import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '../../engine/relay/limits';

const BACKLOG_BYTES = 64 * 1024;
const HOPELESS_BYTES = 4 * MAX_MESSAGE_BYTES;

/** The sending side of one connection. It holds a bounded amount, however slowly the other end reads. */
export class Outlet {
  readonly #socket: WebSocket;
  readonly #owed = new Map<string, () => string>();

  constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  get isBehind(): boolean {
    return this.#socket.bufferedAmount > BACKLOG_BYTES;
  }

  /** Sends a message that must arrive, or hangs up on a reader that is too far behind to take it. */
  send(text: string): void {
    if (this.#socket.bufferedAmount > HOPELESS_BYTES) this.#socket.terminate();
    else this.#socket.send(text, () => this.#catchUp());
  }

  /** Sends a message that replaces the last of its topic. A reader that is behind gets only the latest. */
  update(topic: string, latest: () => string): void {
    this.#owed.set(topic, latest);
    this.#catchUp();
  }

  #catchUp(): void {
    for (const [topic, latest] of this.#owed) {
      if (this.isBehind) return;
      this.#owed.delete(topic);
      this.send(latest());
    }
  }
}
