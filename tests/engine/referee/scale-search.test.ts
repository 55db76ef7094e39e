import { expect, it } from 'vitest';
import { ScaleSearch } from '../../../src/engine/referee/scale-search';

const fieldOf = (fieldLengthMm: number) => ({ board: { fieldLengthMm } });

function searching() {
  const watch = { field: fieldOf(800), handOverBoard: false, tracker: { running: false, players: () => [] } };
  const search = new ScaleSearch(watch as never);
  const see = ({ hand = false, running = false }) => {
    watch.handOverBoard = hand;
    watch.tracker.running = running;
    search.see();
  };
  const looksWith = (players: number) => {
    watch.tracker.players = () => Array(players);
    return search.take(0);
  };
  return { search, see, looksWith };
}

it('goes on looking at an empty board, but at one base only once after each hand', () => {
  const { see, looksWith } = searching();
  expect([0, 0, 1].map(looksWith)).toEqual([true, true, false]);
  see({ hand: true });
  expect([1, 1].map(looksWith)).toEqual([true, false]);
});

it('looks only for three players, once a run has shown that the tracker can count them', () => {
  const { see, looksWith } = searching();
  see({ running: true });
  see({ hand: true });
  expect([0, 2, 3].map(looksWith)).toEqual([false, false, true]);
});

it('takes a rough scale only where the guess is far out', () => {
  const { search } = searching();
  const takes = (mm: number, kind: object) => search.isBetteredBy({ field: fieldOf(mm), ...kind } as never);
  expect([1270, 760].map((mm) => takes(mm, { isScaled: false, isRough: true }))).toEqual([true, false]);
  expect([takes(1270, { isScaled: false }), takes(800, { isScaled: true })]).toEqual([false, true]);
});
