/** How much may be sent each second. Several seconds' worth may come at once, as it does when Wi-Fi stalls. */
export type Rate = { readonly messages: number; readonly bytes: number };

const BURST_SECONDS = 5;

export class RateLimiter {
  #owedSeconds = 0;
  #countedAtMs = performance.now();

  /** Counts one message, and says whether its sender is still within the rate. */
  admits(bytes: number, rate: Rate): boolean {
    const nowMs = performance.now();
    const repaid = Math.max(0, this.#owedSeconds - (nowMs - this.#countedAtMs) / 1000);
    this.#owedSeconds = repaid + Math.max(1 / rate.messages, bytes / rate.bytes);
    this.#countedAtMs = nowMs;
    return this.#owedSeconds <= BURST_SECONDS;
  }
}
