import { loadOpenCv } from '../../src/vision/image/opencv';
import { faultsOf, randomScene, surveyOf } from '../../tests/vision/grid/score-survey';
import { median, type Section } from '../section';

/** The finder was developed on lower seeds. */
const FIRST_SEED = 10_000;
const MATS = 100;

const section: Section = {
  summary: `miniatures on ${MATS} rendered battle mats at 720p`,
  async run(report) {
    const cv = await loadOpenCv();
    const times: number[] = [];
    const totals = { right: 0, grids: 0, figures: 0, missed: 0, phantoms: 0, wrongCell: 0, wrongTeam: 0 };
    for (let seed = FIRST_SEED; seed < FIRST_SEED + MATS; seed++) {
      const scene = randomScene(seed);
      const startedMs = performance.now();
      const { mat, found } = surveyOf(cv, scene);
      times.push(performance.now() - startedMs);
      const faults = faultsOf(scene, found);
      for (const kind of ['missed', 'phantoms', 'wrongCell', 'wrongTeam'] as const) totals[kind] += faults[kind];
      totals.figures += scene.figures.length;
      if (mat) totals.grids++;
      if (Object.values(faults).every((count) => count === 0)) totals.right++;
    }
    report({ name: 'grids found', value: totals.grids, unit: 'mats' });
    report({ name: 'wholly right', value: totals.right, unit: 'mats' });
    report({ name: 'miniatures', value: totals.figures, unit: '' });
    report({ name: 'missed', value: totals.missed, unit: '' });
    report({ name: 'phantoms', value: totals.phantoms, unit: '' });
    report({ name: 'in the wrong cell', value: totals.wrongCell, unit: '' });
    report({ name: 'on the wrong team', value: totals.wrongTeam, unit: '' });
    report({ name: 'finding the grid and the miniatures, median', value: median(times), unit: 'ms' });
  },
};

export default section;
