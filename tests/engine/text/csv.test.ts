import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { toCsv } from '../../../src/engine/text/csv';

it('keeps numbers as numbers and quotes what needs it', () => {
  expect(toCsv([[-3.5, 'Hawks, "the"', undefined, '-3 yards']])).toBe('\uFEFF-3.5,"Hawks, ""the""",,\'-3 yards\r\n');
});

it('lets no text become a formula, whether commas or semicolons divide the cells', () => {
  const text = fc.string({ unit: fc.constantFrom('=', '+', '-', '@', 'a', ' ', ',', ';', '"', '\t', '\r', '\n') });
  const check = fc.property(fc.array(text, { maxLength: 3 }), fc.constantFrom(',', ';'), (row, delimiter) => {
    const cells = Papa.parse<string[]>(toCsv([row]), { delimiter }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  });
  fc.assert(check, { seed: 4, numRuns: 1000 });
});
