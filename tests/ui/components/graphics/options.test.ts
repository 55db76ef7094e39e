import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_OPTIONS, queryOf, readOptions } from '../../../../src/ui/components/graphics/options';

const read = (query: string) => readOptions(new URLSearchParams(query));

it('needs no parameters for the usual look', () => {
  expect(read('')).toEqual({ options: DEFAULT_OPTIONS, faults: [] });
  expect(queryOf(DEFAULT_OPTIONS)).toBe('');
});

it('reads every parameter, and writes it back the same', () => {
  const query =
    '?table=3&layers=score,lines&theme=day&position=top-left&fit=cover&delay=250&camera=1280,720,300,200,1000,210.5,1200,600,80,590,-0.02,0,0.01,-0.003';
  expect(read(query).faults).toEqual([]);
  expect(queryOf(read(query).options)).toBe(query);
});

it('takes other letter case and spaces, and no layers at all', () => {
  expect(read('theme=Day&layers=Lines,%20score').options).toMatchObject({ theme: 'day', layers: ['score', 'lines'] });
  expect(read('layers=').options.layers).toEqual([]);
});

it.each(['theme=pink', 'delay=-5', 'delay=1s', 'layers=score,lions', 'camera=1,2,3', 'position=middle', 'table=99'])(
  'names the fault in %s, and keeps the default',
  (query) => {
    expect(read(query)).toEqual({ options: DEFAULT_OPTIONS, faults: [expect.stringContaining(query.split('=')[0])] });
  },
);

it('makes usable options of any address', () => {
  const name = fc.constantFrom('table', 'layers', 'theme', 'position', 'fit', 'delay', 'camera');
  const numbers = fc.array(fc.integer({ min: -9, max: 2000 }), { minLength: 10, maxLength: 14 }).map(String);
  fc.assert(
    fc.property(fc.array(fc.tuple(name, fc.oneof(fc.string(), fc.nat().map(String), numbers))), (pairs) => {
      const { options } = readOptions(new URLSearchParams(pairs));
      expect(read(queryOf(options))).toEqual({ options, faults: [] });
    }),
    { seed: 6, numRuns: 500 },
  );
});
