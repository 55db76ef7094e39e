import type { WebSocket } from 'ws';
import { displaces } from '../../engine/relay/claim';
import { BEAT_MS, MAX_TABLES, RELAY_VERSION } from '../../engine/relay/limits';
import {
  readClientMessage,
  type ClientMessage,
  type RefusalCause,
  type RelayRole,
  type StateMessage,
} from '../../engine/relay/messages';
import { isSameKey, type Keys } from './keys';
import { Outlet } from './outlet';
import { RateLimiter, type Rate } from './rate-limiter';
import { encode, RelayTable } from './relay-table';

const RATES: Record<RelayRole, Rate> = {
  viewer: { messages: 2, bytes: 2000 },
  remote: { messages: 60, bytes: 200_000 },
  referee: { messages: 300, bytes: 25_000_000 },
};

const SILENT_BEATS_ALLOWED = 4;
const POLICY_VIOLATION = 1008;

type PairMessage = Extract<ClientMessage, { type: 'pair' }>;

type Peer = {
  readonly socket: WebSocket;
  readonly outlet: Outlet;
  readonly table: number;
  /** Whether a key can cross this connection unread by the network. */
  readonly isPrivate: boolean;
  role: RelayRole;
  device?: string;
  silentBeats: number;
};

/** Passes each table's state from its referee to its viewers, and requests from its remotes to its referee. */
export class Relay {
  readonly #keys: Keys;
  readonly #tables = Array.from({ length: MAX_TABLES }, (_, index) => new RelayTable(index + 1));
  readonly #peers = new Set<Peer>();
  readonly #beat = setInterval(() => this.#checkHeartbeats(), BEAT_MS).unref();

  constructor(keys: Keys) {
    this.#keys = keys;
  }

  get states(): StateMessage[] {
    return this.#tables.map((table) => table.state);
  }

  /** Every connection starts as a viewer, and stays one unless it pairs. */
  admit(socket: WebSocket, table: number, isPrivate: boolean): void {
    const peer: Peer = { socket, outlet: new Outlet(socket), table, isPrivate, role: 'viewer', silentBeats: 0 };
    const limiter = new RateLimiter();
    const heard = (bytes: number): boolean => {
      peer.silentBeats = 0;
      if (!limiter.admits(bytes, RATES[peer.role])) this.#refuse(peer, 'too-fast', 'Too much was sent too fast.');
      return this.#peers.has(peer);
    };
    socket.on('ping', (data) => heard(data.length) || socket.terminate());
    socket.on('pong', () => (peer.silentBeats = 0));
    socket.on('message', (data: Buffer, isBinary) => {
      if (!heard(data.length)) return;
      const message = isBinary
        ? { fault: 'Messages are JSON text, never binary.' }
        : readClientMessage(data.toString());
      if ('fault' in message) this.#refuse(peer, 'bad-message', message.fault);
      else this.#handle(peer, message);
    });
    // A broken or oversized frame: ws closes the connection itself, with the reason.
    socket.on('error', () => this.#drop(peer));
    socket.on('close', () => this.#drop(peer));
    this.#peers.add(peer);
    this.#tableOf(peer).addViewer(peer.outlet);
  }

  close(): void {
    clearInterval(this.#beat);
  }

  #tableOf({ table }: Peer): RelayTable {
    return this.#tables[table - 1];
  }

  #handle(peer: Peer, message: ClientMessage): void {
    const table = this.#tableOf(peer);
    if (message.type === 'pair') return this.#pair(peer, message);
    if (message.type === 'request') {
      if (peer.role !== 'remote') return this.#refuse(peer, 'unpaired', 'Only a paired remote may command.');
      return table.request(peer.outlet, message.id, message.request);
    }
    if (peer.role !== 'referee') return this.#refuse(peer, 'unpaired', 'Only the paired referee may publish.');
    if (message.type === 'state') table.publishState(message);
    else if (message.type === 'action') table.publishAction(message);
    else if (message.type === 'controls') table.publishControls(message);
    else table.reply(message.id, message);
  }

  #pair(peer: Peer, message: PairMessage): void {
    const { version, role, key } = message;
    if (peer.role !== 'viewer') return this.#refuse(peer, 'bad-message', 'This connection is paired already.');
    if (version !== RELAY_VERSION) {
      return this.#refuse(
        peer,
        'version',
        `This relay speaks version ${RELAY_VERSION}, not ${version}. Update Line Judge on both devices.`,
      );
    }
    if (!peer.isPrivate) return this.#refuse(peer, 'unpaired', 'Another device can pair only at the https:// address.');
    if (!isSameKey(key, role === 'referee' ? this.#keys.referee : this.#keys.remote(peer.table))) {
      return this.#refuse(peer, 'unpaired', 'This device is not paired. Scan the pairing code again.');
    }
    if (role === 'referee') return this.#seat(peer, message);
    peer.role = role;
    peer.outlet.send(encode({ type: 'paired' }));
    this.#tableOf(peer).addRemote(peer.outlet);
  }

  #seat(peer: Peer, { device, claim }: PairMessage): void {
    const table = this.#tableOf(peer);
    const { tenure } = table;
    const holder = [...this.#peers].find((other) => other.role === 'referee' && other.table === peer.table);
    const isContest = claim !== undefined && tenure !== undefined && claim.gameId !== tenure.gameId;
    const mayReplace = claim?.isChosen || (device !== undefined && holder?.device === device);
    if (isContest ? !displaces(claim, tenure) : holder && !mayReplace) {
      return this.#refuse(peer, 'table-taken', table.whyTaken);
    }
    if (holder) {
      const why = isContest
        ? `Another game has been put on table ${peer.table}.`
        : 'Another window is now the referee.';
      this.#refuse(holder, 'replaced', why);
    }
    Object.assign(peer, { role: 'referee', device });
    peer.outlet.send(encode({ type: 'paired', since: claim && table.grant(claim) }));
    table.setReferee(peer.outlet);
  }

  #refuse(peer: Peer, cause: RefusalCause, message: string): void {
    if (!this.#peers.has(peer)) return;
    this.#drop(peer);
    peer.outlet.send(encode({ type: 'refused', cause, message }));
    peer.socket.close(POLICY_VIOLATION, cause);
  }

  #drop(peer: Peer): void {
    if (this.#peers.delete(peer)) this.#tableOf(peer).remove(peer.outlet);
  }

  #checkHeartbeats(): void {
    for (const peer of this.#peers) {
      if (++peer.silentBeats > SILENT_BEATS_ALLOWED) {
        peer.socket.terminate();
      } else {
        peer.socket.ping();
        peer.outlet.update('beat', () => encode({ type: 'beat' }));
      }
    }
  }
}
