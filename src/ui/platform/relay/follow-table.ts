import { hear, type Coverage, type CoverageMessage } from './coverage-store';
import { openRelayLine } from './relay-line';

/** How long a relay that has started again has to hear from the referee, before the last score is taken down. */
const GRACE_MS = 15_000;

/** Keeps `coverage` as the relay has a table, `delayMs` late. Returns the function that stops. */
export function followTable(coverage: Coverage, table: number, delayMs = 0): () => void {
  let giveUp: ReturnType<typeof setTimeout> | undefined;
  const show = (message: CoverageMessage): void => {
    if (delayMs > 0) setTimeout(hear, delayMs, coverage, message);
    else hear(coverage, message);
  };
  const line = openRelayLine(table, {
    heard(message) {
      if (message.type === 'action') show(message);
      if (message.type !== 'state') return;
      clearTimeout(giveUp);
      // Without a referee the score still holds, but nobody knows where the players are.
      if (message.game) show(message.live ? message : { ...message, stage: null });
      else giveUp = setTimeout(show, GRACE_MS, message);
    },
  });
  return () => {
    clearTimeout(giveUp);
    line.close();
  };
}
