import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createReferee } from '../../src/engine/referee/referee';
import type { Sight } from '../../src/engine/referee/types';
import { distance } from '../../src/geometry/point';
import { sum } from '../../src/geometry/statistics';
import { readModel } from '../../src/node/read-model';
import { openVideo } from '../../src/node/video/frames';
import { median, percentile, type Section } from '../section';

const FOLDER = process.env.BENCH_TABLES ?? 'fixtures/rendered-tables';
const MATCH_MM = 6;

type Placed = { x: number; y: number; lengthMm: number; widthMm: number };

function scoreFrame({ calibration, bases }: Sight, placed: readonly Placed[]) {
  if (calibration.status !== 'ready') throw new Error(calibration.message);
  const found = placed.flatMap((base) => {
    const seen = bases.find((each) => !each.hidden && distance(each, base) < MATCH_MM);
    if (!seen) return [];
    const { lengthMm, widthMm } = calibration.shapes[seen.id] ?? calibration.base;
    return {
      center: distance(seen, base),
      size: Math.max(Math.abs(lengthMm - base.lengthMm), Math.abs(widthMm - base.widthMm)),
      honest:
        [seen.x - base.x, seen.y - base.y].filter((error) => Math.abs(error) <= 2 * (seen.sigmaMm ?? 0)).length / 2,
    };
  });
  return { placed: placed.length, found, phantoms: bases.filter(({ hidden }) => !hidden).length - found.length };
}

/** Every frame but the first. A still is shown twice. */
async function score(stem: string) {
  const truth = JSON.parse(readFileSync(`${stem}.json`, 'utf8'));
  const later: Placed[][] = truth.later?.length ? truth.later : [truth.bases];
  const referee = await createReferee({ readModel, measurements: truth });
  const sights: Sight[] = [];
  for await (const { picture } of (await openVideo(`${stem}.mp4`)).frames()) {
    sights.push(referee.see(picture, sights.length / 30));
    if (!truth.later?.length) sights.push(referee.see(picture, 1 / 30));
  }
  referee.dispose();
  return later.map((placed, index) => scoreFrame(sights[index + 1], placed));
}

export default {
  summary:
    'still, dipped boards with mixed makes of base (BENCH_TABLES names another folder of boards, still or running)',
  async run(report) {
    const tables = [];
    for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.mp4'))) {
      tables.push(...(await score(join(FOLDER, file.replace('.mp4', '')))));
    }
    const found = tables.flatMap((table) => table.found);
    report({ name: 'frames', value: tables.length, unit: '' });
    report({ name: 'found', value: (100 * found.length) / sum(tables.map(({ placed }) => placed)), unit: '%' });
    report({
      name: 'phantoms a frame',
      value: sum(tables.map(({ phantoms }) => phantoms)) / tables.length,
      unit: '',
    });
    for (const name of ['center', 'size'] as const) {
      const errors = found.map((base) => base[name]);
      report({ name: `${name}, median`, value: median(errors), unit: 'mm' });
      report({ name: `${name}, p95`, value: percentile(errors, 0.95), unit: 'mm' });
    }
    report({
      name: 'within 2 sigma',
      value: (100 * sum(found.map(({ honest }) => honest))) / found.length,
      unit: '%',
    });
  },
} satisfies Section;
