import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { SPIN_UP_SECONDS } from '../../../src/engine/combine/free-run';
import { HeatWatch, type Glimpse } from '../../../src/engine/combine/heat-watch';
import { resultsOf } from '../../../src/engine/combine/results';
import type { Measurements } from '../../../src/engine/record/types';
import { createReferee } from '../../../src/engine/referee/referee';
import { cheapest, degrees, distance, mean, solveLinear, sum, yardMm, type Point } from '../../../src/geometry';
import { readModel } from '../../../src/node/read-model';
import { openVideo } from '../../../src/node/video/frames';

/** What the live referee makes of a video. A frame that is `held` is shown for a second. */
export async function glimpsesOf(video: string, measurements: Measurements, held: number[] = []) {
  const referee = await createReferee({ readModel, measurements });
  const glimpses: Glimpse[] = [];
  let [index, delay] = [0, 0];
  for await (const { picture, time } of (await openVideo(video)).frames()) {
    const repeats = held.includes(index++) ? 30 : 0;
    for (let repeat = 0; repeat <= repeats; repeat++) {
      const sight = referee.see(picture, time + delay + repeat / 30);
      glimpses.push({ ...sight, turf: sight.calibration.status === 'ready' ? sight.calibration : undefined });
    }
    delay += repeats / 30;
  }
  referee.dispose();
  return glimpses;
}

type Place = Point & { time: number };

/** In chords of a fifth of a second, which the shaking does not lengthen. */
function lengthOf(path: Place[]): number {
  const chords = Math.round(5 * (path.at(-1).time - path[0].time));
  const ends = Array.from({ length: chords + 1 }, (_, at) => path[Math.round((at * (path.length - 1)) / chords)]);
  return sum(ends.slice(1).map((end, at) => distance(ends[at], end)));
}

/** Of the circle that fits best, in degrees a millimeter. The path is first laid along its chord. */
function bendOf(path: Place[]): number {
  const way = Math.atan2(path.at(-1).y - path[0].y, path.at(-1).x - path[0].x);
  const middle = { x: mean(path.map(({ x }) => x)), y: mean(path.map(({ y }) => y)) };
  const equations = path.map(({ x, y }) => {
    const ahead = (x - middle.x) * Math.cos(way) + (y - middle.y) * Math.sin(way);
    const right = (y - middle.y) * Math.cos(way) - (x - middle.x) * Math.sin(way);
    return { terms: [ahead ** 2 + right ** 2, ahead, 1], value: right };
  });
  const [a, b, c] = solveLinear(equations, [0, 0, 0]);
  return degrees((2 * a) / Math.sqrt(1 + b ** 2 - 4 * a * c));
}

/**
 * Takes a bench clip for a dash of 22 bases, and compares each card with that base's true path over the same stretch.
 * The truth is measured by other means than the combine's own.
 */
export async function errorsOnClip(stem: string) {
  const { board, base, cameraHeightMm } = JSON.parse(readFileSync(`${stem}.setup.json`, 'utf8'));
  const truth = JSON.parse(gunzipSync(readFileSync(`${stem}.truth.json.gz`)).toString());
  const glimpses = await glimpsesOf(`${stem}.mp4`, { board, base, cameraHeightMm });
  const watch = new HeatWatch('dash');
  const heat = glimpses.flatMap((glimpse) => watch.see(glimpse) ?? [])[0] ?? watch.cutOff();
  const yard = yardMm(truth.board);
  return resultsOf(heat).flatMap(({ speed, drift, seconds, from }) => {
    if (speed === undefined) return [];
    const start = { x: from.x * yard, y: from.y * yard };
    const { id } = cheapest<Point & { id: string }>(truth.frames[0].bases, (each) => distance(each, start));
    const path: Place[] = truth.frames
      .filter(({ time }) => time >= heat.start.time + SPIN_UP_SECONDS && time <= heat.start.time + seconds + 0.006)
      .map(({ time, bases }) => ({ ...bases.find((each) => each.id === id), time }));
    const trueSpeed = lengthOf(path) / (path.at(-1).time - path[0].time) / yard;
    const trueDrift = bendOf(path) * 10 * yard;
    return { speedShare: speed / trueSpeed - 1, driftDegrees: drift === undefined ? undefined : drift - trueDrift };
  });
}
