import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance, halfDiagonalPx, homographyBetween, inPicture, radians, toPixel } from '../../../../src/geometry';
import type { Camera, Point } from '../../../../src/geometry';
import type { Player } from '../../../../src/rules/core';
import { TagPlacer } from '../../../../src/ui/components/board/clear-tags';
import { boxOfPlayer } from '../../../../src/ui/components/board/draw-framed';
import { Framer, type Brief } from '../../../../src/ui/components/board/framer';
import { playerAt } from '../../../../src/ui/components/board/pick-player';
import { overlap } from '../../../../src/ui/components/board/place-labels';
import { TYPICAL_FIELD, type DrawnField, type Marks } from '../../../../src/ui/components/board/scene';
import { boundsOf, cornersOf, shows } from '../../../../src/ui/components/board/shot';
import { framedView, planOf } from '../../../../src/ui/components/board/straighten';
import { subjectOf } from '../../../../src/ui/components/board/subject';
import { pinhole } from '../graphics/pinhole';

const SIZE = { width: 800, height: 680 };
const SQUARE = cornersOf(boundsOf([{ x: 0, y: 0 }], 100));

function filmed(eye: Camera['eye'], { roll = 0, focalPx = 1500, width = 1920, height = 1080 } = {}): DrawnField {
  const { pixelOf } = pinhole(eye, focalPx);
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part(radians(roll)) / halfDiagonalPx({ width, height }));
  const inLens = SQUARE.map(({ x, y }) => pixelOf(x, y))
    .map(([x, y]) => [x - 959.5, y - 539.5])
    .map(([x, y]) => ({ x: cos * x - sin * y, y: sin * x + cos * y }));
  return {
    ...TYPICAL_FIELD,
    camera: { width, height, k1: 0, k2: 0, eye, boardToLens: homographyBetween(SQUARE, inLens) },
  };
}

const OVERHEAD = { x: 0, y: 60, heightMm: 900 };
const FIELDS = {
  'a drawn field': TYPICAL_FIELD,
  'a rolled camera': filmed(OVERHEAD, { roll: 9 }),
  'a camera that is upside down': filmed(OVERHEAD, { roll: 175 }),
  'an upright picture': filmed(OVERHEAD, { roll: 84, width: 1080, height: 1920 }),
  'a tripod at the side': filmed({ x: 150, y: 900, heightMm: 600 }),
  'a tripod at the end, with the horizon in view': filmed({ x: 900, y: 40, heightMm: 350 }, { focalPx: 1100 }),
  'part of the field': filmed(OVERHEAD, { roll: -4, width: 960 }),
};

const player = (id: string, x: number, y: number) =>
  ({ id, x, y, heading: 0, side: x < 0 ? 'offense' : 'defense' }) as Player;
const LINE_UP = [-18, 18].flatMap((x) => [-120, -50, -25, 0, 25, 50, 120].map((y) => player(`${x} ${y}`, x, y)));

function briefOf(field: DrawnField, bases: Player[], marks: Marks = { scrimmageYard: 50 }, followedId?: string): Brief {
  const plan = planOf(field);
  const subject = subjectOf(plan, { field, bases, marks }, followedId);
  return { subject, extent: plan.extent, size: SIZE, slackMm: 12, pace: followedId ? 'live' : 'still', cue: '' };
}

const viewOf = (field: DrawnField, brief: Brief) => framedView(planOf(field), new Framer().frame(brief, 0).shot, SIZE);

describe.each(Object.entries(FIELDS))('%s', (_, field) => {
  const view = viewOf(field, briefOf(field, LINE_UP));

  it('is shown level and square', () => {
    const corners = SQUARE.map((corner) => view.pixelOf(corner)).map(([x, y]) => ({ x, y }));
    const side = distance(corners[0], corners[1]);
    corners.forEach((from, at) => {
      const to = corners[(at + 1) % 4];
      expect(distance(from, to)).toBeCloseTo(side, 3);
      expect(Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y))).toBeCloseTo(0, 3);
    });
    expect((side / 200) * field.base.widthMm).toBeGreaterThan(40);
  });

  it('has every player in the frame, where a tap picks him and gives his place', () => {
    const { source } = planOf(field);
    for (const each of LINE_UP) {
      const pixel = view.pixelOf(each, field.base.heightMm);
      expect(inPicture(SIZE, pixel, 15)).toBe(true);
      expect(playerAt(source, field, LINE_UP, view.sourcePixelAt(pixel))).toBe(each);
      expect(distance(view.pointAt(view.pixelOf(each)), each)).toBeLessThan(0.01);
    }
  });

  it('shows all of the field that is in the picture, when asked to', () => {
    const brief = briefOf(field, LINE_UP);
    const whole = viewOf(field, { ...brief, subject: brief.extent });
    const places = [-380, -190, 0, 190, 380].flatMap((x) => [-200, 0, 200].map((y) => ({ x, y })));
    const seen = places.filter((place) => !field.camera || inPicture(field.camera, toPixel(field.camera, place)));
    expect(seen.filter((place) => !inPicture(SIZE, whole.pixelOf(place)))).toEqual([]);
  });
});

describe('the frame', () => {
  const movedBy = (x: number) => LINE_UP.map((each) => ({ ...each, x: each.x + x }));
  const lineUpAt = (x: number) => briefOf(TYPICAL_FIELD, movedBy(x), {});
  function started() {
    const framer = new Framer();
    const shotsOf = (brief: Brief, ...times: number[]) => times.map((time) => framer.frame(brief, time).shot);
    return { framer, shotsOf, first: shotsOf(lineUpAt(0), 0)[0] };
  }

  it('holds still while the players tremble', () => {
    const { shotsOf, first } = started();
    for (let time = 0; time < 5000; time += 100) expect(shotsOf(lineUpAt(3 * Math.sin(time)), time)).toEqual([first]);
  });

  it('goes to a new line-up once that has settled', () => {
    const { shotsOf, first } = started();
    const [atOnce, soon, , atLast] = shotsOf(lineUpAt(250), 100, 500, 900, 1400);
    expect([atOnce, soon]).toEqual([first, first]);
    expect(shows(atLast, SIZE, lineUpAt(250).subject)).toBe(true);
  });

  it('does not move under a finger, even for a new step', () => {
    const { framer, shotsOf, first } = started();
    const next = { ...lineUpAt(250), cue: 'next' };
    framer.point(50, true);
    expect(shotsOf(next, 100, 2000, 9000)).toEqual([first, first, first]);
    framer.point(9000, false);
    expect(shows(shotsOf(next, 9000, 9500)[1], SIZE, next.subject)).toBe(true);
  });

  it('keeps up with the fastest carrier, without closing in', () => {
    const { framer, first } = started();
    for (let time = 0; time < 1500; time += 33) {
      const carrier = player('carrier', 0.265 * time, 0.1 * time);
      const { shot } = framer.frame(briefOf(TYPICAL_FIELD, [...LINE_UP, carrier], {}, 'carrier'), time);
      expect(shows(shot, SIZE, boundsOf([carrier], 15))).toBe(true);
      expect(shot.scale).toBeCloseTo(first.scale);
    }
  });

  it('takes in a far spot, and closes in on a ring in which one is asked for', () => {
    const far = viewOf(TYPICAL_FIELD, briefOf(TYPICAL_FIELD, LINE_UP, { spotYard: 95 }));
    expect(inPicture(SIZE, far.pixelOf({ x: 342, y: 0 }), 20)).toBe(true);
    const points = cornersOf(boundsOf([{ x: 200, y: 100 }], 40));
    const aimed = viewOf(
      TYPICAL_FIELD,
      briefOf(TYPICAL_FIELD, LINE_UP, { spotYard: 76, paths: [{ points, tone: 'good' }] }),
    );
    expect(points.every((point) => inPicture(SIZE, aimed.pixelOf(point), 50))).toBe(true);
    expect(aimed.pixelOf(points[1])[0] - aimed.pixelOf(points[0])[0]).toBeGreaterThan(250);
  });
});

describe('labels', () => {
  const view = viewOf(TYPICAL_FIELD, briefOf(TYPICAL_FIELD, LINE_UP));
  function place(placer: TagPlacer, spots: Point[]) {
    const players = spots.map(({ x, y }) => boxOfPlayer(view, TYPICAL_FIELD, player('', x, y)));
    const wanted = players.slice(0, 8).map(({ x, y }, at) => ({ key: `${at}`, x, y: y - 60, width: 64, height: 20 }));
    return { players, tags: placer.place(wanted, players, SIZE) };
  }

  it('cover no player and no other label, in any crowd', () => {
    const spot = fc.record({ x: fc.integer({ min: -70, max: 70 }), y: fc.integer({ min: -130, max: 130 }) });
    fc.assert(
      fc.property(fc.array(spot, { minLength: 22, maxLength: 22 }), (spots) => {
        const { players, tags } = place(new TagPlacer(), spots);
        for (const tag of tags) expect([...players, ...tags].filter((other) => overlap(tag, other))).toEqual([tag]);
      }),
      { seed: 17, numRuns: 30 },
    );
  });

  it('stay put while the players tremble', () => {
    const placer = new TagPlacer();
    const first = place(placer, LINE_UP).tags;
    for (let step = 0; step < 20; step++) {
      const trembling = LINE_UP.map(({ x, y }, at) => ({
        x: x + 0.3 * Math.sin(step + at),
        y: y + 0.3 * Math.cos(step * at),
      }));
      place(placer, trembling).tags.forEach((tag, at) => expect(distance(tag, first[at])).toBeLessThan(2));
    }
  });
});
