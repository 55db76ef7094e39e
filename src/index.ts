/**
 * Line Judge as a library: play records, and the judging of them. It needs no camera, and runs in Node or a browser.
 *
 * ```js
 * const record = judgeRecord(readRecord(await readFile('play.json')));
 * console.log(callWords(record).text); // Tackled at the 34, gain of 6.2
 * ```
 */

export { readRecord, type TrackedPlay } from './engine/record/read';
export { judgeRecord } from './rules/football/judge/judge';
export { callWords, type CallWords } from './rules/football/shared/words';
export type { Board } from './geometry/board';
export type { BaseShape } from './geometry/outline';
export type { Foul, Frame, Judgement, Play, Player, Ruling } from './rules/core/play';
