import type { Claim, Tenure } from '../../engine/relay/claim';
import { aged } from '../../engine/relay/clocks';
import { RELAY_VERSION } from '../../engine/relay/limits';
import type { ClientMessage, RelayMessage, RelayReply, StateMessage } from '../../engine/relay/messages';
import type { RemoteRequest } from '../../engine/relay/requests';
import type { Outlet } from './outlet';

const MAX_WAITING_REQUESTS = 64;
/** How long after a start the tables' games may take to come back. A hidden tab's timers can fire a minute apart. */
const HOMECOMING_MS = 90_000;

export const encode = (message: RelayMessage): string => JSON.stringify(message);

const NO_CONTROLS = encode({ type: 'controls', controls: null });

type Published<Type> = Extract<ClientMessage, { type: Type }>;

/** One table's latest state, and its connections. */
export class RelayTable {
  readonly #number: number;
  readonly #viewers = new Set<Outlet>();
  readonly #remotes = new Set<Outlet>();
  readonly #waiting = new Map<number, { readonly remote: Outlet; readonly id: number }>();
  readonly #startedAtMs = performance.now();
  #referee?: Outlet;
  #requestCount = 0;
  #published: Pick<StateMessage, 'game' | 'stage'> = { game: null, stage: null };
  #publishedAtMs = 0;
  #action?: string;
  #controls = NO_CONTROLS;
  #tenure?: Tenure;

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

  get tenure(): Tenure | undefined {
    const isEarly = performance.now() - this.#startedAtMs < HOMECOMING_MS;
    return this.#tenure && { ...this.#tenure, isProvisional: isEarly && this.#tenure.isProvisional };
  }

  get whyTaken(): string {
    const title = this.#published.game?.teams.map(({ name }) => name).join(' v ');
    if (!this.#referee) return `Table ${this.#number} is kept for ${title ?? 'another game'}, whose referee is away.`;
    return `Table ${this.#number} has a referee already${title ? `, for ${title}` : ''}.`;
  }

  /** Keeps the table for a claim's game, and returns since when. */
  grant({ gameId, isOver = false, since, isChosen }: Claim): number {
    const kept = this.#tenure;
    if (kept?.gameId === gameId && !isChosen) return kept.since;
    if (kept?.gameId !== gameId) {
      // Nothing of the last game may pass for live under the new referee.
      this.#published = { game: null, stage: null };
      this.#controls = NO_CONTROLS;
    }
    const isProvisional = !kept && !isChosen && since === undefined;
    // A game that comes back to a restarted relay keeps its date, so that the one chosen last still prevails.
    const from = !kept && !isChosen && since !== undefined ? since : Math.max(Date.now(), (kept?.since ?? 0) + 1);
    this.#tenure = { gameId, isOver, since: from, isProvisional };
    return from;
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
    const kept = game && game.id === this.#tenure?.gameId ? this.#tenure : { since: Date.now() };
    this.#tenure = game ? { ...kept, gameId: game.id, isOver: game.result !== undefined } : undefined;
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
