import { expect, it } from 'vitest';
import { faultsIn } from '../../../src/engine/table/advice';
import { checkFormation } from '../../../src/rules/football/judge/formation';
import { inOwnUnits } from '../../../src/ui/components/game/distances';
import { trueRecord } from '../../support/plays';

const record = trueRecord('tackle-1');
const { holder: _, call: __, ...lineUp } = record.play;

/** A Tudor line-up, checked by another book. */
function checked(formation) {
  const scene = { ...record, play: { ...lineUp, rulebook: 'toepro', options: { formation } } };
  const check = checkFormation(scene, record.frames[0].bases);
  return { check, faults: faultsIn([check], { handOverBoard: false } as never, scene) };
}

it('gives one piece of advice for all who break a rule the same way, and leaves nobody out', () => {
  const { check, faults } = checked('advise');
  expect(check.fouls.length).toBeGreaterThan(10);
  expect(faults.length).toBeLessThan(check.fouls.length / 2);
  const back = check.fouls.filter(({ kind, side }) => kind === 'offside' && side === 'offense');
  const deepest = Math.max(...back.map(({ move }) => move.mm));
  expect(faults).toContainEqual(
    expect.objectContaining({ text: `Back the line up ${deepest} mm`, isGroup: true, sure: true }),
  );
  const advised = faults.flatMap(({ bases }) => bases);
  expect(check.fouls.filter(({ bases }) => !advised.includes(bases[0]))).toEqual([]);
});

it('is only advice unless formations are enforced', () => {
  const isAdvice = (formation) => [...new Set(checked(formation).faults.map((fault) => fault.isAdvice))];
  expect([isAdvice('advise'), isAdvice('enforce')]).toEqual([[true], [undefined]]);
});

it.each([
  [1, '1/16 inch', 'a hair'],
  [6, '1/4 inch', 'a quarter of a base width'],
  [10, '3/8 inch', 'half a base width'],
  [20, '3/4 inch', 'a base width'],
  [25, '1 inch', '1 1/4 base widths'],
  [38, '1 1/2 inches', '2 base widths'],
])('says %i mm in the coach’s units', (mm, inches, bases) => {
  const said = ['inches', 'bases', 'mm'].map((units) => inOwnUnits(`Turn 12° and move ${mm} mm back`, units as never));
  expect(said).toEqual([inches, bases, `${mm} mm`].map((length) => `Turn 12° and move ${length} back`));
});
