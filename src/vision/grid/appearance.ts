import { clamp, mean, median, range, sum, turnBetween, type Point } from '../../geometry';
import type { Base } from './find-bases';
import { sample } from './image';
import { colorAt, type Color, type Overhead } from './overhead';

/** The colors of a miniature and its base, as a unit vector: alike miniatures are near each other. */
export type Appearance = readonly number[];

const BINS = [5, 7, 7] as const;

/** A color's place among the bins. Hue is taken relative to brightness, so that shading moves it little. */
function binOf([luma, blue, red]: Color, light: number): number[] {
  const hue = (difference: number): number => 3 + (5.5 * difference) / (luma + 45 * light);
  return [4 * Math.sqrt(Math.max(0, luma) / (230 * light)), hue(blue), hue(red)].map((place, i) =>
    clamp(place, 0, BINS[i] - 1.001),
  );
}

/** `chest` is where the figure's body appears, since it leans away from the lens. */
export function appearanceOf(overhead: Overhead, disc: Base, chest: Point, usualLight: number): Appearance {
  const counts = Array.from({ length: BINS[0] * BINS[1] * BINS[2] }, () => 0);
  const light = sample(overhead.background[0], disc.x, disc.y) / usualLight;
  const add = (x: number, y: number, weight: number): void => {
    const place = binOf(colorAt(overhead.channels, x, y), light);
    for (let corner = 0; corner < 8; corner++) {
      const bin = place.map((value, i) => Math.floor(value) + ((corner >> i) & 1));
      const share = bin.reduce((product, index, i) => product * (1 - Math.abs(place[i] - index)), weight);
      counts[(bin[0] * BINS[1] + bin[1]) * BINS[2] + bin[2]] += share;
    }
  };
  for (let v = -1; v <= 1; v += 0.125) {
    for (let u = -1; u <= 1; u += 0.125) {
      if (u * u + v * v > 1) continue;
      add(disc.x + 0.8 * disc.radius * u, disc.y + 0.8 * disc.radius * v, 1);
      const x = chest.x + 0.55 * disc.radius * u;
      const y = chest.y + 0.55 * disc.radius * v;
      add(x, y, sample(overhead.foreground, x, y));
    }
  }
  const total = sum(counts);
  return counts.map((count) => Math.sqrt(count / total));
}

export const appearanceGap = (a: Appearance, b: Appearance): number =>
  Math.sqrt(sum(a.map((value, i) => (value - b[i]) ** 2)));

const meanAppearance = (all: readonly Appearance[]): Appearance =>
  all[0].map((_, i) => mean(all.map((each) => each[i])));

// Two groups nearer than this are one team in different poses.
const LEAST_TEAM_GAP = 0.3;

/** Sorts miniatures into two teams by k-means on their appearance. The first is always on team 0. */
export function teamsOf(all: readonly Appearance[]): number[] {
  let best = { teams: all.map(() => 0), spread: Infinity };
  for (const seed of all) {
    let means = [seed, all.reduce((far, each) => (appearanceGap(each, seed) > appearanceGap(far, seed) ? each : far))];
    let teams: number[] = [];
    for (let round = 0; round < 5; round++) {
      teams = all.map((each) => Number(appearanceGap(each, means[1]) < appearanceGap(each, means[0])));
      if (new Set(teams).size === 2)
        means = [0, 1].map((team) => meanAppearance(all.filter((_, i) => teams[i] === team)));
    }
    const spread = sum(all.map((each, i) => appearanceGap(each, means[teams[i]]) ** 2));
    if (spread < best.spread && appearanceGap(means[0], means[1]) > LEAST_TEAM_GAP) best = { teams, spread };
  }
  return best.teams.map((team) => team ^ best.teams[0]);
}

const MARK_STEPS = 36;
const LEAST_MARK_LEVELS = 55;

/**
 * The heading of a white dot near the base's rim, in degrees. It is the one spot there that is much lighter than the
 * rim on both sides of it and than the base inside it, and it is not the color of skin.
 */
export function markedHeading({ channels }: Overhead, { x, y, radius }: Base): number | undefined {
  const color = (step: number, reach: number): Color => {
    const angle = (2 * Math.PI * step) / MARK_STEPS;
    return colorAt(channels, x + reach * radius * Math.cos(angle), y + reach * radius * Math.sin(angle));
  };
  const steps = range(0, MARK_STEPS - 1);
  const baseRed = median(steps.map((step) => color(step, 0.78)[2]));
  const contrasts = steps.map((step) => {
    const [luma, , red] = color(step, 0.78);
    const around = [color(step - 3, 0.78), color(step + 3, 0.78), color(step, 0.45)];
    return red > Math.max(0, 0.6 * baseRed) + 8 ? 0 : luma - Math.max(...around.map(([each]) => each));
  });
  const best = contrasts.indexOf(Math.max(...contrasts));
  const heading = (360 * best) / MARK_STEPS;
  const elsewhere = contrasts.filter((_, step) => Math.abs(turnBetween((360 * step) / MARK_STEPS, heading)) > 30);
  return contrasts[best] > Math.max(LEAST_MARK_LEVELS, 1.5 * Math.max(...elsewhere)) ? heading : undefined;
}
