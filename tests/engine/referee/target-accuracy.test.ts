import { beforeAll, expect, it } from 'vitest';
import { chance } from '../../../fixtures/bench/simulate.mjs';
import { createReferee } from '../../../src/engine/referee/referee';
import type { Table } from '../../../src/engine/referee/types';
import { distance, isOnField, pointAlong, range, toPixel, xOfYard, yardAt } from '../../../src/geometry';
import { readModel } from '../../../src/node/read-model';
import { loadOpenCv } from '../../../src/vision/image/opencv';
import { findTarget } from '../../../src/vision/target/find-target';
import { MARKER_COLORS, paintMarker, retaken } from '../../support/markers';
import { renderedTable, withArm } from '../../support/pictures';

const RING_MM = 53;
const { normal } = chance(11);
let scene;

/** A still board, whose referee has seen a pass play stop on it. */
beforeAll(async () => {
  const rendered = await renderedTable(10);
  const referee = await createReferee({ readModel, measurements: rendered });
  let frames = 0;
  const watch = (picture, count) => range(1, count).map(() => referee.see(picture, frames++ / 30));
  const { calibration, bases } = watch(rendered.picture, 3)[2];
  const play = { rulebook: 'tudor-2017', scrimmageYard: 50, attack: 'right', call: 'pass', holder: bases[0] } as const;
  referee.command({ type: 'arm', wholeClip: true, play: { ...play, options: { passing: 'sticks' } } });
  watch(rendered.picture, 2);
  referee.command({ type: 'stop' });
  watch(rendered.picture, 1);
  const table = calibration as Table;
  const places = bases
    .flatMap((base) =>
      [0, 120, 240].map((way) => ({ ring: { ...base, radiusMm: RING_MM }, at: pointAlong(base, way, RING_MM) })),
    )
    .filter(({ at }) => isOnField(table.board, at, -20) && bases.every((base) => distance(base, at) > 48));
  const before = { picture: rendered.picture, camera: table.camera, players: bases };
  scene = { referee, watch, table, places, before, cv: await loadOpenCv() };
});

const marked = (at, radiusMm = 5, color = MARKER_COLORS.red, picture = retaken(scene.before.picture, normal, 1.06)) =>
  paintMarker(picture, scene.table.camera, at, radiusMm, color);
const found = (ring, picture) =>
  findTarget(scene.cv, ring, [scene.before, { ...scene.before, picture }], scene.table.base);

it('finds markers of several sizes and colors, on lines and off, within the error that it states', () => {
  const colors = Object.values(MARKER_COLORS);
  const tries = scene.places.slice(0, 16).map(({ ring, at }, index) => {
    const radiusMm = [3.5, 5, 8][index % 3];
    const marker = found(ring, marked(at, radiusMm, colors[index % 4]));
    return marker && { offMm: distance(marker, at) + Math.abs(marker.radiusMm - radiusMm), sigmaMm: marker.sigmaMm };
  });
  const finds = tries.filter(Boolean);
  expect(tries).toHaveLength(16);
  expect(finds.length).toBeGreaterThanOrEqual(13);
  expect(finds.filter(({ offMm, sigmaMm }) => offMm > 2 * sigmaMm)).toEqual([]);
});

it('finds nothing on an empty ring, in something large, or where there are two to choose from', () => {
  const [{ ring, at }] = scene.places;
  const unmarked = retaken(scene.before.picture, normal, 0.9);
  expect(scene.places.slice(0, 8).flatMap((place) => found(place.ring, unmarked) ?? [])).toEqual([]);
  expect(found(ring, marked(at))).toBeDefined();
  expect(found(ring, marked(at, 16))).toBeUndefined();
  const beside = [-22, 22].map((dy) => ({ x: at.x, y: at.y + dy })).find((point) => found(ring, marked(point)));
  expect(found(ring, marked(beside, 5, MARKER_COLORS.red, marked(at)))).toBeUndefined();
});

it('tells of a target once, after the hand has left, and again when it is moved', () => {
  const { referee, watch, table, places } = scene;
  const [{ ring, at }] = places;
  const told = (picture) =>
    watch(picture, 32)
      .flatMap(({ events }) => events)
      .flatMap(({ type, target }) => (type === 'target' ? { x: xOfYard(table.board, target.yard), y: target.y } : []));
  referee.command({ type: 'find-target', ring: { yard: yardAt(table.board, ring.x), y: ring.y, radiusMm: RING_MM } });
  const placed = marked(at);
  expect(told(withArm(placed, toPixel(table.camera, { x: at.x > 0 ? at.x - 200 : at.x + 200, y: 0 })))).toEqual([]);
  const moved = { x: at.x, y: at.y + 5 };
  const offMm = (picture, truth) => told(picture).map((place) => Math.round(distance(place, truth)));
  expect([offMm(placed, at), offMm(placed, at), offMm(marked(moved), moved)]).toEqual([[0], [], [0]]);
});
