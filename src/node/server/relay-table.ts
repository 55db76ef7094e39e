import { aged } from '../../engine/relay/clocks';
import { RELAY_VERSION } from '../../engine/relay/limits';
import type { ClientMessage, RelayMessage, RelayReply, StateMessage } from '../../engine/relay/messages';
import type { RemoteRequest } from '../../engine/relay/requests';
import type { Outlet } from './outlet';

const MAX_WAITING_REQUESTS = 64;

export const encode = (message: RelayMessage): string => JSON.stringify(message);

type Published<Type> = Extract<ClientMessage, { type: Type }>;

/** One table's latest state, and its connections. */
export class RelayTable {
  readonly #number: number;
  readonly #viewers = new Set<Outlet>();
  readonly #remotes = new Set<Outlet>();
  readonly #waiting = new Map<number, { readonly remote: Outlet; readonly id: number }>();
  #referee?: Outlet;
  #requestCount = 0;
  #published: Pick<StateMessage, 'game' | 'stage'> = { game: null, stage: null };
  #publishedAtMs = 0;
  #action?: string;
  #controls = encode({ type: 'controls', controls: null });

  constructor(number: number) {
    this.#number = number;
  }

  get state(): StateMessage {
    const { game, stage } = this.#published;
    return {
      type: 'state',
      version: RELAY_VERSION,
      table: this.#number,
      live: this.#referee !== undefined,
      game: game && aged(game, performance.now() - this.#publishedAtMs),
      stage,
    };
  }

  addViewer(viewer: Outlet): void {
    this.#viewers.add(viewer);
    viewer.update('state', () => encode(this.state));
    const action = this.#action;
    if (action) viewer.update('action', () => action);
  }

  addRemote(remote: Outlet): void {
    this.#remotes.add(remote);
    remote.update('controls', () => this.#controls);
    this.#countRemotes();
  }

  setReferee(referee: Outlet): void {
    this.#viewers.delete(referee);
    this.#referee = referee;
    this.#countRemotes();
    this.#announceState();
  }

  remove(outlet: Outlet): void {
    this.#viewers.delete(outlet);
    if (this.#remotes.delete(outlet)) this.#countRemotes();
    if (outlet !== this.#referee) return;
    this.#referee = undefined;
    this.#action = undefined;
    for (const id of this.#waiting.keys()) {
      this.reply(id, { refused: 'The referee dropped off before answering. Check the game before trying again.' });
    }
    this.#announceState();
  }

  publishState({ game, stage }: Published<'state'>): void {
    this.#published = { game, stage };
    this.#publishedAtMs = performance.now();
    if (!stage) this.#action = undefined;
    this.#announceState();
  }

  publishAction(message: Published<'action'>): void {
    const action = (this.#action = encode(message));
    for (const viewer of this.#viewers) viewer.update('action', () => action);
  }

  publishControls(message: Published<'controls'>): void {
    this.#controls = encode(message);
    for (const remote of this.#remotes) remote.update('controls', () => this.#controls);
  }

  request(remote: Outlet, id: number, request: RemoteRequest): void {
    const refuse = (refused: string): void => remote.send(encode({ type: 'reply', id, refused }));
    if (!this.#referee) return refuse(`No referee is connected at table ${this.#number}.`);
    if (this.#referee.isBehind || this.#waiting.size >= MAX_WAITING_REQUESTS)
      return refuse('The referee is busy. Try again.');
    // Remotes number their own requests, so the relay gives each a number that is unique at the table.
    this.#waiting.set(++this.#requestCount, { remote, id });
    this.#referee.send(encode({ type: 'request', id: this.#requestCount, request }));
  }

  reply(id: number, { result, refused }: RelayReply): void {
    const asker = this.#waiting.get(id);
    this.#waiting.delete(id);
    asker?.remote.send(encode({ type: 'reply', id: asker.id, result, refused }));
  }

  #announceState(): void {
    for (const viewer of this.#viewers) viewer.update('state', () => encode(this.state));
  }

  #countRemotes(): void {
    this.#referee?.update('remotes', () => encode({ type: 'remotes', count: this.#remotes.size }));
  }
}
