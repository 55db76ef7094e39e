import { hear, type Coverage, type CoverageMessage } from './coverage-store';
import { openRelayLine } from './relay-line';

/** How long a relay that has started again has to hear from the referee, before the last score is taken down. */
const GRACE_MS = 15_000;

/** `no-game`, `no-referee` and `no-relay` say which link is missing between the table and the viewer. */
export type Reception = 'live' | 'no-game' | 'no-referee' | 'no-relay';

type Following = { readonly delayMs?: number; readonly onReception?: (reception: Reception) => void };

/** Keeps `coverage` as the relay has a table, `delayMs` late. Returns the function that stops. */
export function followTable(
  coverage: Coverage,
  table: number,
  { delayMs = 0, onReception }: Following = {},
): () => void {
  let giveUp: ReturnType<typeof setTimeout> | undefined;
  const inTime = (work: () => void): void => (delayMs > 0 ? void setTimeout(work, delayMs) : work());
  const show = (message: CoverageMessage): void => inTime(() => hear(coverage, message));
  // Without a referee the score still holds, but nobody knows where the players are.
  const takeLinesDown = (): void =>
    inTime(() => {
      coverage.frame.update({ action: undefined });
      coverage.news.update({ stage: null });
    });
  const line = openRelayLine(table, {
    heard(message) {
      if (message.type === 'action') show(message);
      if (message.type !== 'state') return;
      clearTimeout(giveUp);
      if (message.game) show(message.live ? message : { ...message, stage: null });
      else giveUp = setTimeout(show, GRACE_MS, message);
      onReception?.(message.game ? (message.live ? 'live' : 'no-referee') : 'no-game');
    },
    dropped() {
      takeLinesDown();
      onReception?.('no-relay');
    },
  });
  return () => {
    clearTimeout(giveUp);
    line.close();
  };
}
