import { beforeAll, expect, it } from 'vitest';
import { createReferee } from '../../../src/engine/referee/referee';
import type { Sight } from '../../../src/engine/referee/types';
import { toBoard } from '../../../src/geometry';
import { readModel } from '../../../src/node/read-model';
import { USUAL_BASE } from '../../../src/vision/outline/scale';
import { filmedField } from '../../support/filmed-field';
import { PAINTED_BOARD, relit } from '../../support/painted-field';

type Film = ReturnType<typeof filmedField>;

const over = (yard: number): Film => filmedField({ at: [yard, 8], spanYards: 70, rollDegrees: 0 });
let start: Film;
beforeAll(() => {
  start = over(40);
});

async function named() {
  const referee = await createReferee({ readModel, measurements: { board: PAINTED_BOARD, base: USUAL_BASE } });
  let frames = 0;
  /** Where the referee puts the true 40 after so many frames, or why it cannot say. */
  function fortyIn({ picture, pixelOf }: Film, count: number): number | string {
    let sight!: Sight;
    for (let shown = 0; shown < count; shown++) sight = referee.see(picture, frames++ / 30);
    const { calibration } = sight;
    if (calibration.status === 'failed') return calibration.cause;
    return Math.round(500 + toBoard(calibration.camera, pixelOf({ x: -80, y: 64 })).x / 0.8) / 10;
  }
  const name = (landmark: ReturnType<Film['tapOn']>) => referee.command({ type: 'name-line', landmark });
  expect(fortyIn(start, 1)).toBe('part-of-field');
  name(start.tapOn(45));
  expect(fortyIn(start, 1)).toBe(40);
  return { fortyIn, name };
}

it.each([5, 10, 13])(
  'asks for one tap after the camera has moved %s yards, and never keeps the old name',
  async (yards) => {
    const { fortyIn, name } = await named();
    const moved = over(40 + yards);
    expect(fortyIn(moved, 30)).toBe('part-of-field');
    name(moved.tapOn(50));
    expect(fortyIn(moved, 1)).toBe(40);
  },
);

it('keeps the name through a knock and a covered lens, and needs none once the whole field shows', async () => {
  const { fortyIn } = await named();
  const knocked = filmedField({ at: [41.5, 11], spanYards: 70, rollDegrees: 1 });
  expect(fortyIn(knocked, 6)).toBe(40);
  expect(fortyIn({ ...knocked, picture: relit(knocked.picture, () => 16) }, 6)).toBe('too-dark');
  expect(fortyIn(knocked, 2)).toBe(40);
  expect(fortyIn(filmedField(), 30)).toBe(40);
});

it('takes a corrected name', async () => {
  const { fortyIn, name } = await named();
  name({ ...start.tapOn(45), yard: 55 });
  expect(fortyIn(start, 1)).toBe(50);
});
