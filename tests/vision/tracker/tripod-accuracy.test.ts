import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createReferee } from '../../../src/engine/referee/referee';
import { distance } from '../../../src/geometry/point';
import { readModel } from '../../../src/node/read-model';
import { readPicture } from '../../../src/node/video/frames';

const STEM = 'fixtures/rendered-tables/tripod-210';

it('finds a formation of green bases on green turf from a tripod, in its first frame', async () => {
  const { board, cameraHeightMm, bases: placed } = JSON.parse(readFileSync(`${STEM}.json`, 'utf8'));
  const referee = await createReferee({ readModel, measurements: { board, cameraHeightMm } });
  const { bases } = referee.see(await readPicture(`${STEM}.jpg`), 0);
  referee.dispose();

  const found = placed.flatMap((base) => {
    const seen = bases.find((each) => !each.hidden && distance(each, base) < 6);
    return seen ? { base, seen } : [];
  });
  // The rig tier's target, and no phantom.
  expect(found.length / placed.length).toBeGreaterThanOrEqual(0.95);
  expect(bases).toHaveLength(found.length);
  const sigmas = found.flatMap(({ base, seen }) =>
    [seen.x - base.x, seen.y - base.y].map((error) => Math.abs(error) / seen.sigmaMm),
  );
  expect(sigmas.filter((each) => each <= 2).length / sigmas.length).toBeGreaterThanOrEqual(0.9);
});
