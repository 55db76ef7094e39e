import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { cardViews } from '../../../src/engine/combine/cards';
import { cardsCsv } from '../../../src/engine/combine/cards-csv';
import * as correct from '../../../src/engine/combine/corrections';
import { ranked } from '../../../src/engine/combine/ranking';
import { EMPTY_SHEET, sheetSchema, type Sheet } from '../../../src/engine/combine/sheet';
import { ROSTERED } from '../../support/rosters';
import { afterHeat, TURF, type Runner } from './support';

const [TOP, MIDDLE, BOTTOM]: Runner[] = [
  { y: -100, speed: 10, drift: 1 },
  { y: 0, speed: 20, drift: -3 },
  { y: 100, speed: 15, drift: 2 },
];
const three = afterHeat(EMPTY_SHEET, [TOP, MIDDLE, BOTTOM]);
const speedsOn = (sheet: Sheet) => cardViews(sheet).map(({ runs }) => runs.map(({ speed }) => Math.round(speed)));
const asking = (sheet: Sheet) =>
  sheet.cards.flatMap((card) => (card.question ? [correct.likelyTwin(sheet, card)?.name] : []));

describe('whose card a run goes on', () => {
  it('follows the lanes, whatever the tracker calls the bases and however roughly they are put back', () => {
    const again = [BOTTOM, TOP, MIDDLE].map((runner) => ({ ...runner, x: -270, y: runner.y + 20 }));
    expect(speedsOn(afterHeat(three, again))).toEqual([
      [10, 10],
      [20, 20],
      [15, 15],
    ]);
  });

  it('lets one base alone start anywhere', () => {
    expect(speedsOn(afterHeat(afterHeat(EMPTY_SHEET, [TOP]), [{ ...BOTTOM, x: -100 }]))).toEqual([[10, 15]]);
  });

  it('asks, and spoils no card, when the line-up changes', () => {
    const alone = afterHeat(three, [MIDDLE]);
    expect([speedsOn(alone), asking(alone)]).toEqual([[[10], [20], [15], [20]], ['Base 2']]);
    expect(asking(correct.withAllNew(alone))).toEqual([]);
    const answered = correct.withSuggestionsTaken(alone);
    expect(speedsOn(answered)).toEqual([[10], [20, 20], [15]]);
    expect(asking(afterHeat(answered, [BOTTOM]))).toEqual(['Base 3']);
    expect(asking(afterHeat(answered, [TOP, MIDDLE, BOTTOM]))).toEqual(['Base 1', 'Base 2', 'Base 3']);
  });

  it('asks after a long break', () => {
    expect(asking(afterHeat(three, [TOP, MIDDLE, BOTTOM], { minutes: 600 }))).toEqual(['Base 1', 'Base 2', 'Base 3']);
  });

  it('deals new cards once, when the coach says that the bases are new', () => {
    const next = afterHeat({ ...three, expectsNewBases: true }, [TOP]);
    expect([speedsOn(afterHeat(next, [TOP])), asking(next)]).toEqual([[[10], [20], [15], [10, 10]], []]);
  });

  it('gives a spare no card, and keeps the lane of a base that did not move', () => {
    const next = afterHeat(three, [TOP, { ...MIDDLE, speed: 0 }, BOTTOM, { x: 0, y: 190, speed: 0 }]);
    expect(cardViews(next).map(({ runs }) => runs[1].flaw)).toEqual([undefined, 'still', undefined]);
  });
});

describe('a card', () => {
  const tweaked = [19, 21].reduce((sheet, speed) => afterHeat(sheet, [{ speed }]), afterHeat(EMPTY_SHEET, [MIDDLE]));

  it('shows its latest dash over the one before, and the spread of the last three', () => {
    const [{ dash, dashBefore, steadiness }] = cardViews(tweaked);
    expect([dash.speed, dashBefore.speed].map(Math.round)).toEqual([21, 19]);
    expect(steadiness).toEqual({ runs: 3, speedShare: expect.closeTo(0.05), driftDegrees: expect.closeTo(1.5, 1) });
  });

  it('leaves out a discarded run until it is counted again', () => {
    const ids = [tweaked.runs[2].id];
    const discarded = correct.withDiscarded(tweaked, ids, true);
    expect(cardViews(discarded)[0]).toMatchObject({ dash: { speed: expect.closeTo(19, 1) }, steadiness: { runs: 2 } });
    expect(correct.withDiscarded(discarded, ids, false)).toEqual(tweaked);
  });

  it('takes its player’s name from the roster as it now is, and keeps the old one if the team has gone', () => {
    const [{ id }] = ROSTERED[0].roster.players;
    const sheet = correct.withCard(tweaked, tweaked.cards[0].id, { player: { team: 'Hawks', id, label: '#9 Old' } });
    expect([cardViews(sheet, ROSTERED)[0].title, cardViews(sheet)[0].title]).toEqual(['#12 Hawk A', '#9 Old']);
  });

  it('keeps its ten latest dashes', () => {
    let sheet = EMPTY_SHEET;
    for (let speed = 10; speed < 22; speed++) sheet = afterHeat(sheet, [{ speed }], { onSeconds: 1.5 });
    expect(speedsOn(sheet)).toEqual([[12, 13, 14, 15, 16, 17, 18, 19, 20, 21]]);
  });
});

describe('corrections', () => {
  const crossed = afterHeat(three, [{ ...MIDDLE, y: TOP.y }, { ...TOP, y: MIDDLE.y }, BOTTOM]);

  it('trade the runs of two bases that changed lanes, and the new lanes then hold', () => {
    const mended = correct.withRunOn(crossed, crossed.runs[3].id, crossed.cards[1].id);
    const next = afterHeat(mended, [{ ...MIDDLE, y: TOP.y }, { ...TOP, y: MIDDLE.y }, BOTTOM]);
    expect(speedsOn(next)).toEqual([
      [10, 10, 10],
      [20, 20, 20],
      [15, 15, 15],
    ]);
  });

  it('in any order leave a sheet that opens, with no card twice in a heat, and a restore loses no run', () => {
    const start = afterHeat(afterHeat(crossed, [MIDDLE]), [TOP, BOTTOM]);
    const cardId = fc.constantFrom(...start.cards.map(({ id }) => id));
    const runId = fc.constantFrom(...start.runs.map(({ id }) => id));
    const step = fc.oneof(
      fc.tuple(runId, cardId).map(
        ([run, card]) =>
          (sheet) =>
            correct.withRunOn(sheet, run, card),
      ),
      fc.tuple(cardId, cardId).map(
        ([card, into]) =>
          (sheet) =>
            correct.withMerged(sheet, card, into),
      ),
      fc.tuple(runId, fc.uuid()).map(
        ([run, id]) =>
          (sheet) =>
            correct.withRunOnNewCard(sheet, run, id),
      ),
      cardId.map((card) => (sheet) => correct.withoutCard(sheet, card)),
      fc.constant(correct.withSuggestionsTaken),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
        const sheet = steps.reduce((sofar, change) => change(sofar), start);
        const restored = correct.withRestored(sheet, start);
        for (const each of [sheet, restored]) {
          expect(sheetSchema.parse(JSON.parse(JSON.stringify(each)))).toEqual(each);
          expect(new Set(each.runs.map((run) => `${run.cardId} ${run.ranAt}`)).size).toBe(each.runs.length);
        }
        expect(restored.runs).toHaveLength(start.runs.length);
        expect(correct.withRestored(restored, start)).toEqual(restored);
      }),
      { seed: 41, numRuns: 150 },
    );
  });
});

it('sorts by a figure, and gives no place to a card without it', () => {
  const cards = cardViews(
    afterHeat(EMPTY_SHEET, [TOP, { ...MIDDLE, seen: (base, at) => ({ ...base, fallen: at > 0.4 }) }, BOTTOM]),
  );
  const order = (by) => ranked(cards, by).map(({ card, place }) => `${place ?? '-'} ${card.name}`);
  expect(order('speed')).toEqual(['1 Base 3', '2 Base 1', '- Base 2']);
  expect(order('drift')).toEqual(['1 Base 1', '2 Base 3', '- Base 2']);
});

it('exports names as text and figures as numbers, and says what is projected or estimated', () => {
  const guessed = afterHeat(EMPTY_SHEET, [{ speed: 10, drift: -3 }], {
    shakeMm: 0,
    turf: { ...TURF, scaleIsGuessed: true },
  });
  const cards = cardViews(correct.withCard(guessed, guessed.cards[0].id, { name: '=SUM(A1), "Flash"' }));
  const [inches, mm] = (['in', 'mm'] as const).map(
    (unit) => Papa.parse(cardsCsv(cards, unit), { header: true }).data[0],
  );
  expect(inches).toMatchObject({
    Base: `'=SUM(A1), "Flash"`,
    'Speed (yd/s)': '10',
    'Speed (in/s)': '3.15',
    '40-yard time (s)': '4',
    '40 is': 'projected',
    'Drift to the right (degrees per 10 yd)': '-3',
    'Inches are': 'estimated',
  });
  expect(mm).toMatchObject({ 'Speed (mm/s)': '80' });
});
