import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wideCrop } from '../../../../src/ui/components/graphics/fit';
import { coveredBy } from '../../../../src/ui/components/production/draw-graphics';
import { Operator } from '../../../../src/ui/components/production/operator';
import { FPS, SHAPES } from '../../../../src/ui/platform/video-store/format';

const picture = { width: 1920, height: 1080 };
const framingOf = (frame) => ({
  picture,
  wide: wideCrop(picture, frame, 'contain'),
  covered: coveredBy(frame, 'bottom'),
});
const WIDE = framingOf(SHAPES.wide);
const carrier = (x: number, y = 540, id = 'runner') => ({ id, x, y, spanPx: 480 });

/** The shot at each frame, for a subject given by the second. */
const shoot = (operator: Operator, seconds: number, subjectAt, framing = WIDE) =>
  Array.from({ length: seconds * FPS }, (_, frame) => operator.aim(subjectAt(frame / FPS), framing, 1 / FPS));

const changes = (values: number[]) => values.slice(1).map((value, at) => value - values[at]);
const largest = (values: number[]) => Math.max(...values.map(Math.abs));

it('closes in on a carrier, stays on the tackle, and goes back to the whole picture', () => {
  const shots = shoot(new Operator(), 12, (time) => (time >= 1 && time < 4 ? carrier(700) : undefined));
  expect(shots[0]).toEqual(WIDE.wide);
  expect(shots[4 * FPS].height).toBeCloseTo(480, -1);
  expect(shots[5.5 * FPS].x).toBeCloseTo(700, -1);
  expect(shots.at(-1)).toEqual(WIDE.wide);
  expect(largest(changes(changes(shots.map(({ height }) => height))))).toBeLessThan(10);
});

it.each([150, -150])('leaves room ahead of a carrier who runs at %i pixels a second', (speed) => {
  const at = (time: number) => 960 + speed * (time - 2);
  const { x } = shoot(new Operator(true), 3, (time) => carrier(at(time))).at(-1)!;
  expect((x - at(3)) / speed).toBeGreaterThan(0.3);
});

it('does not shake with a base that does', () => {
  const shots = shoot(new Operator(true), 4, (time) => carrier(900 + 3 * Math.sin(60 * time)));
  expect(largest(changes(shots.map(({ x }) => x)))).toBeLessThan(0.2);
});

it('keeps any carrier in the frame and clear of the graphics, wide or upright', () => {
  const place = fc.record({ x: fc.integer({ min: 20, max: 1900 }), y: fc.integer({ min: 20, max: 1060 }) });
  const shape = fc.constantFrom(SHAPES.wide, SHAPES.upright);
  const property = fc.property(place, place, place, shape, (from, to, receiver, frame) => {
    const framing = framingOf(frame);
    const subjectAt = (time: number) =>
      time < 2
        ? carrier(from.x + ((to.x - from.x) * time) / 2, from.y + ((to.y - from.y) * time) / 2)
        : carrier(receiver.x, receiver.y, 'receiver');
    const lost = shoot(new Operator(true), 3, subjectAt, framing).filter((shot, at) => {
      const { x, y } = subjectAt(at / FPS);
      const down = 0.5 + (y - shot.y) / shot.height;
      const isClear = down > framing.covered!.top + 0.05 && down < 0.95 - framing.covered!.bottom;
      return !isClear || Math.abs(x - shot.x) > 0.45 * shot.width;
    });
    expect(lost).toEqual([]);
  });
  fc.assert(property, { seed: 30, numRuns: 60 });
});
