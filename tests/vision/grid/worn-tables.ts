// Tables as people have them: printed and drawn-on mats among papers, painted miniatures, and a hand-held camera.
import { cellCenter, COLORS, randomTable, seeded } from './render-mat';

const { black, white, gray } = COLORS;
const GRASS = [105, 135, 60];

/** Each kind of mat, as overrides for a table. */
export const PRINTS = {
  'faint lines on vinyl': { mat: [205, 190, 150], ink: black, inkStrength: 0.22, lineWidth: 0.015, grit: 0.05 },
  'light lines on grass': { mat: GRASS, ink: white, inkStrength: 0.4, lineWidth: 0.02, mottle: 0.2, grit: 0.2 },
  flagstones: {
    marking: 'stones',
    mat: [160, 155, 148],
    ink: [50, 42, 38],
    inkStrength: 0.7,
    lineWidth: 0.04,
    mottle: 0.25,
    grit: 0.15,
  },
  'white crosses on rock': {
    marking: 'crosses',
    mat: [75, 72, 76],
    ink: white,
    inkStrength: 0.85,
    lineWidth: 0.03,
    mottle: 0.3,
    grit: 0.3,
  },
  'outlined crosses on grass': {
    marking: 'crosses',
    mat: GRASS,
    ink: white,
    outline: black,
    inkStrength: 0.8,
    lineWidth: 0.025,
    mottle: 0.2,
    grit: 0.15,
  },
  'dots on sand': { marking: 'dots', mat: [195, 170, 120], ink: black, inkStrength: 0.7, lineWidth: 0.045, grit: 0.12 },
};

/** Each kind of base, as overrides for a team. */
export const BASES = {
  black: { base: black },
  white: { base: white, rim: [170, 180, 195], flock: 0.1 },
  flocked: { base: [110, 130, 45], rim: black, flock: 0.7 },
  'color-rimmed': { base: [120, 95, 65], rim: COLORS.red, flock: 0.5 },
};

const TRIM = [black, gray, white, [120, 75, 40], [190, 160, 70]];

/** Overrides for `randomTable(seed)`. The first team stands on `bases[0]`, and the second on `bases[1]`. */
export function wornTable(seed, print?: keyof typeof PRINTS, bases?: (keyof typeof BASES)[]) {
  const { next, between, pick } = seeded(seed + 4242);
  const shape = next() < 0.8 ? 'square' : 'hex';
  const [columns, rows] = [Math.round(between(13, 20)), Math.round(between(9, 12))];
  const spot = () => cellCenter('square', [between(0, columns), between(0, rows * 0.87)]);
  const several = (most, make) => Array.from({ length: Math.floor(between(0, most + 1)) }, make);
  const turn = between(-0.7, 0.7);
  return {
    shape,
    columns,
    rows,
    tilt: between(0.15, Math.PI / 4),
    turn,
    // A camera is mostly held level, so it tips toward the top of its picture.
    tiltToward: next() < 0.8 ? turn - Math.PI / 2 + between(-0.3, 0.3) : between(0, 2 * Math.PI),
    fill: between(0.9, 1.25),
    barrel: between(-0.03, 0.01),
    baseRadius: between(0.42, 0.48),
    figureHeight: between(0.9, 1.3),
    bulk: between(1, 1.3),
    glare: pick([0, between(0.1, 0.5)]),
    creases: several(2, () => ({ through: spot(), angle: between(0, Math.PI) })),
    blots: several(3, () => ({
      at: spot(),
      radius: between(0.3, 2),
      color: pick([
        [110, 40, 35],
        [120, 95, 60],
        [190, 185, 175],
      ]),
    })),
    sheets: several(3, () => ({
      at: [pick([-4, columns + 3]), between(0, rows)],
      angle: between(-0.3, 0.3),
      size: [5, 7],
    })),
    teams: randomTable(seed).teams.map((team, at) => ({
      ...team,
      trim: TRIM,
      ...BASES[bases?.[at] ?? pick(Object.keys(BASES))],
    })),
    ...PRINTS[print ?? pick(Object.keys(PRINTS))],
  };
}
