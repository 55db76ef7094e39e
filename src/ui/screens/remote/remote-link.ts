import type { GameCommand } from '../../../engine/game/log';
import type { Preview } from '../../../engine/game/preview';
import type { CallView } from '../../../engine/game/view';
import type { RelayMessage, RelayReply } from '../../../engine/relay/messages';
import type { RemoteRequest } from '../../../engine/relay/requests';
import type { TableAction } from '../../../engine/table/table-view';
import { clockOffset } from '../../components/game/use-clocked';
import { createCoverage, hear } from '../../platform/relay/coverage-store';
import type { RelayLine, RelayListener } from '../../platform/relay/relay-line';
import { createStore, messageOf } from '../../platform/state';
import type { RemoteControls } from '../../session/broadcast/answer-remote';

const REPLY_WITHIN_MS = 30_000;
const UNANSWERED = 'The table did not answer. Check the game before trying again.';

type RemoteState = {
  readonly isPaired: boolean;
  /** Whether the table's referee is connected. */
  readonly isLive: boolean;
  /** Why the relay will not have this device. */
  readonly barred?: string;
  readonly controls?: RemoteControls;
  /** The table has gone on to another game. Until `follow`, this remote stays with the one that it shows. */
  readonly offered?: RemoteControls;
  readonly inspected?: CallView;
  readonly refusal?: string;
};

export type RemoteLink = ReturnType<typeof createRemoteLink>;

/** Opens a line to the table, and keeps it open: through the relay, or straight to a tablet. */
export type Dial = (listener: RelayListener) => Pick<RelayLine, 'send' | 'close'>;

/** A remote's end of its line to the table. */
export function createRemoteLink(dial: Dial) {
  const state = createStore<RemoteState>({ isPaired: false, isLive: false });
  const coverage = createCoverage();
  const waiting = new Map<number, (reply: RelayReply) => void>();
  let line: ReturnType<Dial> | undefined;
  let requestCount = 0;

  /** Rejects with the reason. Nothing is queued: a tap that arrived late could change the wrong play. */
  async function ask<Result>(request: RemoteRequest): Promise<Result> {
    const id = ++requestCount;
    if (!state.get().isPaired || !line?.send({ type: 'request', id, request })) {
      throw new Error('There is no connection to the table.');
    }
    const timer = setTimeout(() => waiting.get(id)?.({ refused: UNANSWERED }), REPLY_WITHIN_MS);
    const { result, refused } = await new Promise<RelayReply>((resolve) => waiting.set(id, resolve));
    clearTimeout(timer);
    waiting.delete(id);
    if (refused !== undefined) throw new Error(refused);
    return result as Result;
  }

  async function setClock(): Promise<void> {
    const sentAt = Date.now();
    const reply = await ask<{ now: number }>({ type: 'time' }).catch(() => undefined);
    if (reply) clockOffset.ms = reply.now - (sentAt + Date.now()) / 2;
  }

  function show(controls: RemoteControls): void {
    const { gameId, revision } = controls.table.game;
    const hasMovedOn = gameId !== shownGameId() || revision !== state.get().controls?.table.game.revision;
    state.update({ controls, offered: undefined, ...(hasMovedOn && { inspected: undefined, refusal: undefined }) });
  }

  /** Takes up the game that the table has gone on to. */
  function follow(): void {
    const { offered } = state.get();
    if (offered) show(offered);
  }

  function heard(message: RelayMessage): void {
    const before = state.get();
    if (message.type === 'state' || message.type === 'action') hear(coverage, message);
    if (message.type === 'state') state.update({ isLive: message.live });
    else if (message.type === 'paired') state.update({ isPaired: true });
    else if (message.type === 'reply') waiting.get(message.id)?.(message);
    else if (message.type === 'controls' && message.controls) {
      const controls = message.controls as RemoteControls;
      if (before.controls && controls.table.game.gameId !== shownGameId()) state.update({ offered: controls });
      else show(controls);
    } else if (message.type === 'refused' && ['unpaired', 'version'].includes(message.cause)) {
      line?.close();
      state.update({ barred: message.message });
    }
    const { isPaired, isLive } = state.get();
    if (isPaired && isLive && !(before.isPaired && before.isLive)) void setClock();
  }

  /** Connects, and returns the function that hangs up. */
  function open(): () => void {
    const opened = (line = dial({
      dropped() {
        state.update({ isPaired: false });
        for (const settle of waiting.values()) settle({ refused: UNANSWERED });
      },
      heard,
    }));
    return opened.close;
  }

  const shownGameId = (): string => state.get().controls?.table.game.gameId ?? '';

  const preview = (correction: GameCommand): Promise<Preview> =>
    ask({ type: 'preview', gameId: shownGameId(), command: correction });

  async function command(action: TableAction): Promise<void> {
    const gameId = shownGameId();
    if (action.type !== 'inspect') return void (await ask({ type: 'command', gameId, command: action }));
    state.update({ inspected: (await ask<{ call?: CallView }>({ type: 'call', gameId, entry: action.entry })).call });
  }

  const act = (action: TableAction): void =>
    void command(action).then(
      () => state.update({ refusal: undefined }),
      (error: unknown) => state.update({ refusal: messageOf(error) }),
    );

  return { state, coverage, open, ask, preview, command, act, follow };
}
