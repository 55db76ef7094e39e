import { expect, it } from 'vitest';
import { downBefore } from '../../../src/engine/review/downs';

const runs = [0, 100, 200, 300].map((first) => ({ first: first + 10, last: first + 60 }));
const plan = (first, scrimmageYard, linedUpAt?) => ({ first, linedUpAt, play: { scrimmageYard } });

it('takes the play before in the video, and not the one last judged', () => {
  const judged = [plan(10, 20), plan(104, 30), plan(310, 40)];
  expect(downBefore(runs, judged, 210)).toEqual({ linedUpAt: 110, play: { scrimmageYard: 30 } });
  expect(downBefore(runs, judged, 230).play.scrimmageYard).toBe(30);
  expect(downBefore(runs, judged, 10)).toBeUndefined();
});

it('has only the line-up of a play that was not judged', () => {
  expect(downBefore(runs, [plan(10, 20)], 210)).toEqual({ linedUpAt: 110 });
});

it('goes back to the line-up through a down of three runs', () => {
  expect(downBefore(runs, [plan(210, 30, 110), plan(10, 20)], 310).linedUpAt).toBe(110);
});
