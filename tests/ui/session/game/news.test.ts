import { beforeAll, expect, it } from 'vitest';
import { viewOf } from '../../../../src/engine/game/view';
import { newsOf } from '../../../../src/ui/session/game/news';
import { after, freshGame, playedOn } from '../../../support/tapped-game';

let tackled;
let call;

beforeAll(async () => {
  tackled = playedOn(await freshGame(), 5);
  call = viewOf(tackled).lastCall;
});

/** What is said of the last of these commands. */
function said(handsOff, ...commands) {
  const before = commands.slice(0, -1).reduce(after, tackled);
  const game = after(before, commands.at(-1));
  return newsOf(game.log.entries.at(-1)!, viewOf(before), { game: viewOf(game) }, handsOff);
}

const changeTo = (report) => ({ type: 'overrule', target: call.id, answer: { report } });
const respot = (yards) => changeTo({ ...call.answer.report, spotYard: call.answer.report.spotYard + yards });

it('speaks a re-spot too small to change the yard line, and where the ball now goes', () => {
  expect(said(true, respot(0.2))).toMatch(
    /^Changed to: Tackled at the \d+, gain of \d\.2\. Set the ball [\d.]+ yards from/,
  );
  expect(said(false, respot(0.2))).toMatch(/^Changed to: Tackled at the \d+, gain of \d\.2\.$/);
});

it('speaks the undo of a correction, which takes no line from the play-by-play', () => {
  expect(said(false, respot(3), { type: 'undo' })).toBe(
    `Undone: The overrule of "${call.text}". ${viewOf(tackled).scoreboard.situation}.`,
  );
});

it('speaks a review and its verdict', () => {
  const review = (open) => ({ type: 'review', target: call.id, open });
  expect(said(false, review(true))).toBe(`Under review: ${call.text}.`);
  expect(said(false, review(true), review(false))).toBe(`The call stands: ${call.text}.`);
});

it('gives the score to those who cannot see it, whenever it changes', () => {
  const touchdown = changeTo({ kind: 'touchdown', spotYard: 100 });
  expect(said(true, touchdown)).toMatch(/^Changed to: Touchdown.* Hawks \d, Bears \d\./);
  expect(said(true, touchdown, { type: 'undo' })).toContain('Hawks 0, Bears 0.');
});
