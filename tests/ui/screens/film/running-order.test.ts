import { expect, it } from 'vitest';
import { choicesIn, pathOf } from '../../../../src/ui/screens/film/reel-address';
import { graphicsAt, segmentsOf, timeAt } from '../../../../src/ui/screens/film/running-order';
import { filmedFullGame } from '../../../support/film-crew';

const pass = (await filmedFullGame()).passTo(100).downs.at(-1)!;
const SPAN = { startS: 10, callS: 13, endS: 13.8 };
const spansOf = (runs) => new Map(runs.map((run) => [run, SPAN]));
const rolesIn = (segments) => segments.map(({ cut, card }) => cut?.role ?? card.title);

it('shows a pass, the run after it, and then its ending at a third of the speed', () => {
  const segments = segmentsOf(pass, spansOf(pass.runs), true);
  expect(rolesIn(segments)).toEqual(['opening', 'ending', 'replay']);
  for (const { cut, frames } of segments) {
    expect(timeAt(cut, 0)).toBeLessThan(SPAN.callS - 1);
    expect(timeAt(cut, frames - 1)).toBeGreaterThan(SPAN.callS);
  }
  const { cut } = segments[2];
  expect(timeAt(cut, 90) - timeAt(cut, 0)).toBeCloseTo(1);
  expect(rolesIn(segmentsOf(pass, spansOf(pass.runs), false))).toEqual(['opening', 'ending']);
});

it('tells an ending that has no video on a card', () => {
  expect(rolesIn(segmentsOf(pass, spansOf([pass.runs[0]]), true))).toEqual(['opening', 'Touchdown']);
});

it('changes the score with the call, and never before it', () => {
  const [opening, ending, replay] = segmentsOf(pass, spansOf(pass.runs), true).map(({ cut }) => cut);
  const shown = (cut, time: number) => {
    const { bug, call } = graphicsAt(cut, time);
    return [bug!.teams[0].score, call?.headline];
  };
  expect([shown(opening, 13.5), shown(ending, 12.9), shown(ending, 13), shown(replay, 12)]).toEqual([
    [0, undefined],
    [0, undefined],
    [6, 'Touchdown'],
    [6, undefined],
  ]);
});

it.each([[undefined], [[]], [[9, 4]]])('keeps the plays %j in the address', (plays) => {
  const choices = { gameId: 'a&b', plays, shape: 'upright', follows: false } as const;
  expect(choicesIn(new URL(pathOf(choices), 'http://localhost').searchParams)).toEqual(choices);
});
