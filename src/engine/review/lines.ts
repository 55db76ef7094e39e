import { range, xOfYard, type Point } from '../../geometry';
import type { PlayScene } from '../../rules/core';

/** The edge that the rules measure to: all points that lie `mm` along `toward`, which points across it. */
export type FieldLine = { readonly key: string; readonly name: string; readonly toward: Point; readonly mm: number };

const SIDELINES = [
  ['sideline-', 'Top sideline', -1],
  ['sideline+', 'Bottom sideline', 1],
] as const;

const ENDS = [
  ['-', 'Left', -1],
  ['+', 'Right', 1],
] as const;

export const sidelineNear = ({ y }: Point): string => (y < 0 ? 'sideline-' : 'sideline+');
export const goalLineNear = ({ x }: Point): string => (x < 0 ? 'goal-' : 'goal+');
export const endLineNear = ({ x }: Point): string => (x < 0 ? 'end-' : 'end+');

/** Every line of the field, as met by a player who starts at `from`. */
export function linesOf({ board, play }: PlayScene, from: Point): FieldLine[] {
  const goalMm = board.fieldLengthMm / 2;
  const yardLine = (key: string, name: string, yard: number): FieldLine => {
    const x = xOfYard(board, yard);
    const sign = x >= from.x ? 1 : -1;
    return { key, name, toward: { x: sign, y: 0 }, mm: sign * x };
  };
  const yards = range(1, 99);
  const nameOf = (yard: number): string =>
    yard === 50 ? 'The 50' : yard < 50 ? `Left ${yard}` : `Right ${100 - yard}`;
  return [
    ...SIDELINES.map(([key, name, y]) => ({ key, name, toward: { x: 0, y }, mm: board.fieldWidthMm / 2 })),
    ...ENDS.flatMap(([end, name, x]) => [
      { key: `goal${end}`, name: `${name} goal line`, toward: { x, y: 0 }, mm: goalMm - board.lineWidthMm / 2 },
      { key: `end${end}`, name: `${name} end line`, toward: { x, y: 0 }, mm: goalMm + board.endZoneMm },
    ]),
    yardLine('scrimmage', 'Line of scrimmage', play.scrimmageYard),
    ...yards.map((yard) => yardLine(`yard${yard}`, `${nameOf(yard)}-yard line`, yard)),
  ];
}
