import { range, roundTo } from '../../geometry';
import { INCH_MM } from '../../rules/football/shared/words';
import { tableCsv, type Column } from '../text/csv';
import { markMm, type CardView } from './cards';
import { CONTEST_RUNS, CONTESTS, DRILL_NAMES, type Contest } from './drills';
import type { Run } from './sheet';
import { noteOn } from './words';

const rounded = (value: number | undefined, decimals: number, factor = 1): number | undefined =>
  value === undefined ? undefined : roundTo(value * factor, decimals);

const shownRuns = ({ dash, scores }: CardView): Run[] => [
  ...(dash ? [dash] : []),
  ...CONTESTS.flatMap((contest) => scores[contest].marks),
];

function scaleWord(card: CardView): string | undefined {
  const runs = shownRuns(card);
  if (runs.length === 0) return undefined;
  return runs.some(({ scaleIsGuessed }) => scaleIsGuessed) ? 'estimated' : 'measured';
}

const notesOn = (card: CardView): string =>
  [
    ...(card.question ? ['May be a base that has another card.'] : []),
    ...shownRuns(card).flatMap((run) => {
      const note = noteOn(run, run.drill);
      return note ? `${DRILL_NAMES[run.drill]}: ${note}` : [];
    }),
  ].join(' ');

/** A row a card. Lengths are plain numbers, so that a spreadsheet can add them. */
export function cardsCsv(cards: readonly CardView[], unit: 'in' | 'mm'): string {
  const length = (mm: number | undefined, decimals: number): number | undefined =>
    unit === 'in' ? rounded(mm, decimals, 1 / INCH_MM) : rounded(mm, 0);
  const contestColumns = (contest: Contest): Column<CardView>[] => [
    ...range(0, CONTEST_RUNS - 1).map((at): Column<CardView> => [
      `${DRILL_NAMES[contest]} ${at + 1} (${unit})`,
      ({ scores }) => length(scores[contest].marks.map(markMm)[at], 3),
    ]),
    [`${DRILL_NAMES[contest]} total (${unit})`, ({ scores }) => length(scores[contest].totalMm, 3)],
  ];
  return tableCsv<CardView>(cards, [
    ['Base', ({ name }) => name],
    ['Team', ({ player }) => player?.team],
    ['Player', ({ player }) => player?.label],
    ['Speed (yd/s)', ({ dash }) => rounded(dash?.speed, 2)],
    [`Speed (${unit}/s)`, ({ dash }) => length(dash?.speed && dash.speed * dash.yardMm, 2)],
    ['40-yard time (s)', ({ dash }) => rounded(dash?.forty, 2)],
    ['40 is', ({ dash }) => (dash?.forty === undefined ? undefined : dash.isProjected ? 'projected' : 'timed')],
    ['Drift to the right (degrees per 10 yd)', ({ dash }) => rounded(dash?.drift, 1)],
    ['Steadiness of speed (± %)', ({ steadiness }) => rounded(steadiness?.speedShare, 1, 100)],
    ['Steadiness of drift (± degrees)', ({ steadiness }) => rounded(steadiness?.driftDegrees, 1)],
    ['Runs in steadiness', ({ steadiness }) => steadiness?.runs],
    ...CONTESTS.flatMap(contestColumns),
    [unit === 'in' ? 'Inches are' : 'Millimeters are', scaleWord],
    ['Notes', notesOn],
  ]);
}
