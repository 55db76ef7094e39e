import { findMat, matAgain } from '../../src/vision/grid/find-mat';
import { findMiniatures } from '../../src/vision/grid/survey';
import { loadOpenCv } from '../../src/vision/image/opencv';
import { faultsOf, isTrueGrid, randomScene } from '../../tests/vision/grid/score-survey';
import { wornTable } from '../../tests/vision/grid/worn-tables';
import { median, type Section } from '../section';

/** The finder was developed on lower seeds. */
const FIRST_SEED = 10_000;
const MATS = 100;
const TABLES = { clean: () => ({}), worn: wornTable };

function timed<Result>(times: number[], work: () => Result): Result {
  const startedMs = performance.now();
  const result = work();
  times.push(performance.now() - startedMs);
  return result;
}

const section: Section = {
  summary: `miniatures on ${MATS} clean and ${MATS} worn battle mats, rendered at 720p`,
  async run(report) {
    const cv = await loadOpenCv();
    for (const [kind, tableOf] of Object.entries(TABLES)) {
      const times: Record<string, number[]> = {
        'finding the grid': [],
        'knowing it again': [],
        'finding the miniatures': [],
      };
      const mats = { 'grids found': 0, 'wrong grids': 0, 'wholly right': 0 };
      const totals = { figures: 0, missed: 0, phantoms: 0, wrongCell: 0, wrongTeam: 0 };
      for (let seed = FIRST_SEED; seed < FIRST_SEED + MATS; seed++) {
        const scene = randomScene(seed, tableOf(seed));
        const { picture, table } = scene;
        const mat = timed(times['finding the grid'], () => findMat(cv, picture, table.shape));
        if ('cause' in mat) continue;
        mats[isTrueGrid(scene, mat) ? 'grids found' : 'wrong grids']++;
        timed(times['knowing it again'], () => matAgain(cv, picture, mat));
        const faults = faultsOf(
          scene,
          timed(times['finding the miniatures'], () => findMiniatures(cv, picture, mat)),
        );
        for (const fault of ['missed', 'phantoms', 'wrongCell', 'wrongTeam'] as const) totals[fault] += faults[fault];
        totals.figures += scene.figures.length;
        if (Object.values(faults).every((count) => count === 0)) mats['wholly right']++;
      }
      for (const [name, value] of Object.entries(mats)) report({ name: `${kind}: ${name}`, value, unit: 'mats' });
      report({ name: `${kind}: miniatures on those grids`, value: totals.figures, unit: '' });
      report({ name: `${kind}: missed`, value: totals.missed, unit: '' });
      report({ name: `${kind}: phantoms`, value: totals.phantoms, unit: '' });
      report({ name: `${kind}: in the wrong cell`, value: totals.wrongCell, unit: '' });
      report({ name: `${kind}: on the wrong team`, value: totals.wrongTeam, unit: '' });
      for (const [name, each] of Object.entries(times))
        report({ name: `${kind}: ${name}, median`, value: median(each), unit: 'ms' });
    }
  },
};

export default section;
