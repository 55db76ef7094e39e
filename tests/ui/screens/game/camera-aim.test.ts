import { expect, it } from 'vitest';
import type { Table } from '../../../../src/engine/referee/types';
import { range, toPixel, xOfYard } from '../../../../src/geometry';
import type { Diagram } from '../../../../src/rules/core';
import { sideCamera } from '../../../../src/ui/components/graphics/side-camera';
import { aimAdvice, lineNearBall } from '../../../../src/ui/screens/game/camera-aim';
import { SAMPLE_STAGE } from '../../../engine/relay/samples';

const { board } = SAMPLE_STAGE;

/** From overhead, with the left 30 at one edge of the picture and the right 30 at the other. */
function tableSeen({ upright = false } = {}): Table {
  const across: [number, number][] = [
    [0, 0],
    [1000, 0],
    [1000, 1000],
    [0, 1000],
  ];
  const corners = upright ? [...across.slice(1), across[0]] : across;
  const camera = sideCamera({ width: 1001, height: 1001, k1: 0, k2: 0, corners, part: [30, 70, 0, 100] }, board);
  const lines = range(7, 13).map((line) => ({
    yard: 5 * line,
    ends: [-0.5, 0.5].map((side) => toPixel(camera, { x: xOfYard(board, 5 * line), y: side * board.fieldWidthMm })),
  }));
  return { board, camera, inView: { stepYards: 5, lines } } as unknown as Table;
}

const linedUpAt = (scrimmageYard?: number) => ({ surface: 'field', scrimmageYard, lineUp: {} }) as Diagram;

it('asks for the numbered line nearest the ball, and for none before there is a ball', () => {
  const { inView } = tableSeen();
  expect([34, 36, 97, undefined].map((yard) => lineNearBall(linedUpAt(yard), inView))).toEqual([
    30,
    40,
    100,
    undefined,
  ]);
});

it('says which way to move a camera that does not see the line of scrimmage', () => {
  const wayFrom = (yard: number, upright = false) =>
    aimAdvice(linedUpAt(yard), tableSeen({ upright }))?.match(/toward the (\w+) goal line/)![1];
  expect([5, 28, 32, 69, 72].map((yard) => wayFrom(yard))).toEqual(['left', 'left', undefined, undefined, 'right']);
  expect([28, 50, 72].map((yard) => wayFrom(yard, true))).toEqual(['top', undefined, 'bottom']);
});
