import { expect, it } from 'vitest';
import { createReferee } from '../../../src/engine/referee/referee';
import { nextStep, startCheck } from '../../../src/engine/table-check/check';
import { withReading } from '../../../src/engine/table-check/doubts';
import { PairWatch } from '../../../src/engine/table-check/pair-watch';
import { errorMm, checkResultOf } from '../../../src/engine/table-check/result';
import { mean } from '../../../src/geometry/statistics';
import { readModel } from '../../../src/node/read-model';
import { openVideo } from '../../../src/node/video/frames';
import { CONDITIONS } from './support';

/** In the video, a picture with a hand comes before each picture of a pair. */
const FRAMES_HELD = { pair: 90, hand: 4 };

it('corrects the zero of a rendered table, so that the card reads its thickness', async () => {
  const referee = await createReferee({ readModel });
  const watch = new PairWatch();
  let check = startCheck({ ...CONDITIONS, measurements: {} }, 0);
  let frames = 0;
  let pictures = 0;
  for await (const { picture } of (await openVideo('fixtures/table-check/table-5.mp4')).frames()) {
    const isHand = pictures++ % 2 === 1;
    for (let held = 0; held < FRAMES_HELD[isHand ? 'hand' : 'pair']; held++) {
      const step = nextStep(check.readings);
      const seen = watch.see(referee.see(picture, frames++ / 30), step && { step, check });
      if (!seen?.taken) continue;
      const doubted = check.setAside.length;
      check = withReading(check, seen.taken);
      // A coach whose reading is doubted has it taken again.
      if (check.setAside.length > doubted) watch.ask();
    }
  }
  const { gapZero, places, fault } = checkResultOf(check.readings);
  expect({ places, fault }).toEqual({ places: 5, fault: undefined });
  // The zero comes from the touches alone, so the cards test it.
  const cards = check.readings.filter(({ stage }) => stage === 'parted');
  expect(Math.abs(mean(cards.map((card) => errorMm(card, gapZero.zeroMm))))).toBeLessThan(0.25);
});
