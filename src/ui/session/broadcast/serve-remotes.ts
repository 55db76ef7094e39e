import type { RemoteRequest } from '../../../engine/relay/requests';
import type { CoverageMessage } from '../../platform/relay/coverage-store';
import type { RelayLine } from '../../platform/relay/relay-line';
import { createSignal, onChange } from '../../platform/state';
import { sessionState } from '../camera/session-state';
import { refereedGame } from '../game/game-host';
import { table } from '../game/table';
import { answerRemote, type RemoteControls } from './answer-remote';
import { ownCoverage, wholeCoverage } from './own-coverage';

export type RemoteService = {
  answer(asked: { readonly id: number; readonly request: RemoteRequest }): void;
  /** Whether or not they have changed. */
  resendControls(): void;
  stop(): void;
};

const controlsChanged = createSignal<unknown>();
table.subscribe(controlsChanged.emit);
onChange(sessionState, ({ frozen }) => frozen, controlsChanged.emit);

/**
 * Keeps the far end of a line, be it the relay or a phone, up with the game, and answers its requests. `controlsNow`
 * gives undefined while nobody there would draw them. With `gameId`, nothing of any other game goes down the line.
 */
export function serveRemotes(
  line: RelayLine,
  controlsNow: () => RemoteControls | null | undefined,
  gameId?: string,
): RemoteService {
  let sentControls: string | undefined;
  let owedAction: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  const isServing = (): boolean => !isStopped && (gameId === undefined || gameId === refereedGame()?.view.gameId);

  function sendControls(): void {
    const controls = isServing() ? controlsNow() : undefined;
    if (controls === undefined) return;
    const text = JSON.stringify(controls);
    if (text !== sentControls) line.send({ type: 'controls', controls });
    sentControls = text;
  }

  function sendNews(message: CoverageMessage): void {
    if (!isServing() || !refereedGame()) return;
    if (message.type === 'action') {
      clearTimeout(owedAction);
      // On a slow network, frames are skipped so that calls are not held up behind them.
      if (line.isBehind()) return void (owedAction = setTimeout(sendNews, 50, message));
    }
    line.send(message);
  }

  const subscriptions = [ownCoverage.on(sendNews), controlsChanged.on(sendControls)];
  for (const news of wholeCoverage()) line.send(news);
  sendControls();
  return {
    answer: ({ id, request }) =>
      void answerRemote(request).then((reply) => {
        sendControls();
        line.send({ type: 'reply', id, ...reply });
      }),
    resendControls() {
      sentControls = undefined;
      sendControls();
    },
    stop() {
      isStopped = true;
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
