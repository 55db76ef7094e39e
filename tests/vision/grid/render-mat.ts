// Draws battle mats with miniatures from a seed. It has its own pinhole camera and cell arithmetic, so that it shares
// no mistake with the code that it tests. Lengths are in cell widths.
import { rgbaPicture } from '../../../src/vision/image/picture';

export const COLORS = {
  red: [185, 30, 35],
  orange: [230, 120, 25],
  yellow: [235, 190, 35],
  green: [30, 125, 60],
  teal: [20, 150, 160],
  blue: [30, 60, 165],
  navy: [22, 30, 80],
  purple: [105, 45, 150],
  white: [232, 232, 228],
  gray: [100, 100, 104],
  black: [24, 24, 26],
};
const MATS = [
  [226, 212, 165],
  [235, 233, 235],
  [72, 132, 66],
  [190, 165, 120],
  [150, 152, 155],
  [110, 150, 190],
  [52, 56, 62],
  [125, 150, 80],
];
const SKINS = [
  [230, 175, 140],
  [170, 115, 75],
  [105, 68, 45],
];

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  return {
    next,
    between: (least, most) => least + (most - least) * next(),
    pick: (list) => list[Math.floor(next() * list.length)],
  };
}

const ROW = Math.sqrt(3) / 2;
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const unit = (value) => Math.min(1, Math.max(0, value));
export const cellCenter = (shape, [q, r]) => (shape === 'hex' ? [q + r / 2, r * ROW] : [q, r]);

/** A table with an empty mat. `overrides` fixes any of its properties. */
export function randomTable(seed, overrides = {}) {
  const { next, between, pick } = seeded(seed);
  const shape = overrides.shape ?? pick(['square', 'hex']);
  const mat = pick(MATS).map((value) => value + between(-12, 12));
  const names = Object.keys(COLORS);
  const first = COLORS[pick(names)];
  const second = COLORS[pick(names.filter((name) => apart(COLORS[name], first) > 110))];
  const plain = () => COLORS[pick(['black', 'gray', 'green', 'white'])];
  const shared = next() < 0.3 ? plain() : undefined;
  const ink = mat[1] < 75 || (mat[1] < 160 && next() < 0.25) ? [235, 235, 235] : [25, 25, 25];
  return {
    seed,
    shape,
    width: 1280,
    height: 720,
    columns: Math.round(between(14, 28)),
    rows: Math.round(between(9, 15)),
    margin: between(0.1, 1),
    mat,
    mottle: between(0.02, 0.14),
    ink,
    inkStrength: between(0.3, 0.85),
    lineWidth: between(0.015, 0.05),
    surround: pick([
      [140, 100, 58],
      [52, 48, 46],
      [205, 200, 190],
      [90, 55, 35],
    ]),
    pens: Array.from({ length: Math.floor(between(0, 7)) }, () => ({
      color: COLORS[pick(['red', 'blue', 'black', 'green'])],
      from: [between(-0.45, 0.45), between(-0.45, 0.2)],
      angle: pick([0, Math.PI / 2, Math.PI / 2, between(0, 3)]) + between(-0.03, 0.03),
      length: between(3, 9),
      width: between(0.05, 0.11),
    })),
    teams: [first, second].map((jersey) => ({
      jersey,
      trousers: pick([jersey, COLORS.white, COLORS.black]),
      base: shared ?? (next() < 0.65 ? jersey : plain()),
    })),
    helmet: pick([COLORS.gray, COLORS.white, undefined]),
    baseRadius: between(0.36, 0.49),
    baseHeight: between(0.08, 0.16),
    figureHeight: between(0.9, 1.4),
    turn: next() < 0.7 ? between(-0.12, 0.12) : between(-Math.PI, Math.PI),
    tilt: between(0, 0.4),
    tiltToward: between(0, 2 * Math.PI),
    focal: between(0.65, 1.15),
    fill: between(0.8, 1),
    barrel: between(-0.1, 0.03),
    sun: [between(-0.8, 0.8), between(-0.8, 0.8)],
    shadow: between(0.1, 0.4),
    slope: [between(-0.25, 0.25), between(-0.25, 0.25)],
    vignette: between(0, 0.35),
    tint: [between(0.9, 1.08), 1, between(0.8, 1.08)].map((gain) => gain * 0.95),
    softness: between(1.1, 2),
    noise: between(1, 5),
    marking: 'lines',
    grit: 0,
    glare: 0,
    creases: [],
    blots: [],
    sheets: [],
    ...overrides,
  };
}

const firstColumn = ({ shape }, row) => (shape === 'hex' ? -Math.floor(row / 2) : 0);
const onMat = (table, [q, r]) =>
  r >= 0 && r < table.rows && q >= firstColumn(table, r) && q < firstColumn(table, r) + table.columns;

/** Figures for both teams, many of them next to each other. Each is `{ cell, at, team, heading }`. */
export function randomFigures(table, count) {
  const { next, between, pick } = seeded(table.seed + 7777);
  const figures = [];
  while (figures.length < count) {
    const row = Math.floor(between(0, table.rows));
    const beside = figures.length > 0 && next() < 0.55 && pick(figures).cell;
    const cell = beside
      ? [beside[0] + pick([-1, 0, 1]), beside[1] + pick([-1, 0, 1])]
      : [firstColumn(table, row) + Math.floor(between(0, table.columns)), row];
    const at = cellCenter(table.shape, cell).map((value) => value + between(-0.17, 0.17));
    const room = figures.every((other) => Math.hypot(other.at[0] - at[0], other.at[1] - at[1]) >= 2 * table.baseRadius);
    if (room && onMat(table, cell)) figures.push({ cell, at, team: figures.length % 2, heading: between(0, 6.28) });
  }
  return figures;
}

function cameraOver(table) {
  const { width, height, turn, tilt, tiltToward, barrel } = table;
  const size = [table.columns, table.rows * (table.shape === 'hex' ? ROW : 1)];
  const middle = [(size[0] - (table.shape === 'hex' ? 0.5 : 1)) / 2, (size[1] - 1) / 2];
  const focal = table.focal * width;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const fit = Math.min(width / (cos * size[0] + sin * size[1] + 2), height / (sin * size[0] + cos * size[1] + 2));
  const range = focal / (table.cellPx ?? Math.max(fit * table.fill, 30));
  // z points into the table.
  const ahead = [Math.sin(tilt) * Math.cos(tiltToward), Math.sin(tilt) * Math.sin(tiltToward), Math.cos(tilt)];
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const level = [Math.cos(turn), Math.sin(turn), 0];
  const skewed = level.map((value, i) => value - dot(level, ahead) * ahead[i]);
  const right = skewed.map((value) => value / Math.hypot(...skewed));
  const down = [0, 1, 2].map((i) => ahead[(i + 1) % 3] * right[(i + 2) % 3] - ahead[(i + 2) % 3] * right[(i + 1) % 3]);
  const eye = [middle[0], middle[1], 0].map((value, i) => value - range * ahead[i]);
  const bend = (u, v) => 1 - (barrel * (u * u + v * v) * 4) / (width * width + height * height);
  return {
    size,
    middle,
    project(x, y, up) {
      const offset = [x - eye[0], y - eye[1], -up - eye[2]];
      const scale = focal / dot(offset, ahead);
      const [u, v] = [dot(offset, right) * scale, dot(offset, down) * scale];
      let factor = 1;
      for (let step = 0; step < 8; step++) factor = bend(u / factor, v / factor);
      return { x: (width - 1) / 2 + u / factor, y: (height - 1) / 2 + v / factor, scale };
    },
    /** Writes the point of a level plane seen at a pixel, and the size of a pixel there. */
    trace(column, row, up, out) {
      const [u, v] = [column - (width - 1) / 2, row - (height - 1) / 2];
      const k = bend(u, v) / focal;
      const reach = (-up - eye[2]) / (ahead[2] + k * (u * right[2] + v * down[2]));
      out[0] = eye[0] + reach * (ahead[0] + k * (u * right[0] + v * down[0]));
      out[1] = eye[1] + reach * (ahead[1] + k * (u * right[1] + v * down[1]));
      out[2] = (table.softness * reach) / focal;
    },
  };
}

/** How far a point lies from the middle of the nearest printed mark. */
function toMark(table, x, y) {
  const isHex = table.shape === 'hex';
  const row = Math.floor(isHex ? y / ROW : y);
  const column = Math.floor(isHex ? x - y / ROW / 2 : x);
  let nearest = 9;
  for (let corner = 0; corner < 4; corner++) {
    const [q, r] = [column + (corner & 1), row + (corner >> 1)];
    if (!onMat(table, [q, r])) continue;
    const u = Math.abs(x - (isHex ? q + r / 2 : q));
    const v = Math.abs(y - (isHex ? r * ROW : r));
    let away = Math.abs(0.5 - Math.max(u, isHex ? u / 2 + v * ROW : v));
    if (table.marking === 'bricks')
      away = Math.min(Math.abs(0.5 - v), v < 0.5 && (q + r) % 2 === 0 ? Math.abs(x - q - 0.5) : 9);
    if (table.marking === 'crosses' || table.marking === 'dots') {
      const toCorner = isHex
        ? Math.min(Math.hypot(u - 0.5, v - ROW / 3), Math.hypot(u, v - ROW / 1.5))
        : Math.hypot(u - 0.5, v - 0.5);
      away = table.marking === 'dots' ? toCorner / 2 : Math.max(away, toCorner - 0.09);
    }
    nearest = Math.min(nearest, away);
  }
  return nearest;
}

/** A figure as a heap of balls, lowest first. */
function ballsOf(table, figure, index) {
  const { between, pick } = seeded(table.seed * 131 + (figure.pose ?? index));
  const { jersey, trousers, trim } = table.teams[figure.team];
  if (table.figureHeight === 0) return [];
  const [skin, stoop, tall] = [pick(SKINS), between(0, 0.22), table.figureHeight];
  const balls = [];
  const limb = (from, to, radius, color) => {
    for (let step = 0; step <= 8; step++) {
      const [ahead, aside, up] = from.map((value, i) => value + ((to[i] - value) * step) / 8);
      const [cos, sin] = [Math.cos(figure.heading), Math.sin(figure.heading)];
      const [x, y] = [figure.at[0] + cos * ahead - sin * aside, figure.at[1] + sin * ahead + cos * aside];
      const paint = trim && between(0, 1) < 0.35 ? pick(trim) : color;
      balls.push({ x, y, up: table.baseHeight + up * tall, radius: radius * (table.bulk ?? 1), color: paint });
    }
  };
  for (const side of [-1, 1]) {
    const elbow = [stoop + between(-0.1, 0.2), side * between(0.2, 0.36), 0.6];
    limb([between(-0.18, 0.18), side * 0.12, 0], [0, side * 0.07, 0.45], 0.07, trousers);
    limb([0, side * 0.05, 0.48], [stoop, side * 0.12, 0.78], 0.12, jersey);
    limb([stoop, side * 0.18, 0.78], elbow, 0.06, jersey);
    limb(elbow, [elbow[0] + between(0.05, 0.28), elbow[1] + between(-0.12, 0.12), between(0.5, 0.8)], 0.045, skin);
  }
  limb([stoop * 1.2, 0, 0.92], [stoop * 1.2, 0, 0.94], 0.1, table.helmet ?? jersey);
  return balls;
}

/** The picture, and the pixel at the center of each figure's base. A figure may have a `radius` and a painted `mark`. */
export function renderMat(table, figures) {
  const { width, height } = table;
  const camera = cameraOver(table);
  const { next } = seeded(table.seed + 99);
  const paint = new Float32Array(3 * width * height);
  const blend = (at, color, share, light = 1) => {
    for (let i = 0; i < 3; i++) paint[3 * at + i] += (color[i] * light - paint[3 * at + i]) * share;
  };
  const clouds = Float32Array.from({ length: 4096 }, () => next() - 0.5);
  const cloud = (x, y) => {
    const [i, j] = [Math.floor(x), Math.floor(y)];
    const along = (row) =>
      clouds[(row & 63) * 64 + (i & 63)] * (1 - x + i) + clouds[(row & 63) * 64 + ((i + 1) & 63)] * (x - i);
    return along(j) * (1 - y + j) + along(j + 1) * (y - j);
  };
  const seen = [0, 0, 0];
  const around = (x, y, up, radius, visit, squareAt = undefined as number | undefined) => {
    const center = camera.project(x, y, up);
    const reach = radius * center.scale * (squareAt === undefined ? 1.3 : 1.8) + 3;
    for (let row = Math.max(0, Math.ceil(center.y - reach)); row < Math.min(height, center.y + reach); row++) {
      for (
        let column = Math.max(0, Math.ceil(center.x - reach));
        column < Math.min(width, center.x + reach);
        column++
      ) {
        camera.trace(column, row, up, seen);
        const [u, v] = [seen[0] - x, seen[1] - y];
        const along = (angle) => Math.abs(u * Math.cos(angle) + v * Math.sin(angle));
        const away =
          squareAt === undefined ? Math.sqrt(u * u + v * v) : Math.max(along(squareAt), along(squareAt + Math.PI / 2));
        if (away < radius + seen[2]) visit(row * width + column, unit(0.5 + (radius - away) / seen[2]), away / radius);
      }
    }
  };

  for (let at = 0; at < width * height; at++) {
    camera.trace(at % width, Math.floor(at / width), 0, seen);
    const [x, y, blur] = seen;
    let grain = 1 + table.mottle * (cloud(x * 0.8, y * 0.8) + 0.6 * cloud(x * 3.1 + 9, y * 3.1));
    if (table.grit)
      grain +=
        table.grit * (cloud(x * 7.3 + y * 2.9, y * 7.3 - x * 2.9) + cloud(x * 15.7 - y * 6.1, y * 15.7 + x * 6.1));
    const beyond = Math.max(
      Math.abs(x - camera.middle[0]) - camera.size[0] / 2,
      Math.abs(y - camera.middle[1]) - camera.size[1] / 2,
    );
    blend(at, table.surround, 1, grain + 0.1 * cloud(x * 0.3, y * 6));
    blend(at, table.mat, unit(0.5 + (table.margin + 0.25 - beyond) / blur), grain);
    for (const { at: spot, radius, color } of table.blots) {
      const out = Math.hypot(x - spot[0], y - spot[1]) / radius;
      if (out < 2) blend(at, color, 0.6 * unit(6 * (1 - out + 0.9 * cloud(x * 1.7 + 30, y * 1.7))), grain);
    }
    const away = toMark(table, x, y);
    if (table.marking === 'stones') {
      const joint = table.lineWidth * (3 + 4 * cloud(x * 2.3, y * 2.3 + 17));
      blend(at, table.ink, table.inkStrength * unit(1 - away / joint) * (0.8 + cloud(x * 5.3, y * 5.3)));
    } else {
      const cover = (wide) => unit(0.5 + (wide / 2 - away) / blur) - unit(0.5 - (wide / 2 + away) / blur);
      if (table.outline) blend(at, table.outline, cover(2.2 * table.lineWidth) * table.inkStrength);
      if (away < 1) blend(at, table.ink, cover(table.lineWidth) * table.inkStrength);
    }
    for (const { through, angle } of table.creases) {
      const across = (x - through[0]) * Math.sin(angle) - (y - through[1]) * Math.cos(angle);
      if (Math.abs(across) < 0.2) blend(at, across > 0 ? COLORS.white : COLORS.black, 0.2 - Math.abs(across));
    }
    for (const { at: spot, angle, size } of table.sheets) {
      const u = (x - spot[0]) * Math.cos(angle) + (y - spot[1]) * Math.sin(angle);
      const v = (y - spot[1]) * Math.cos(angle) - (x - spot[0]) * Math.sin(angle);
      const isPrint = Math.sin(v * 19) > 0.4 && cloud(u * 9, v * 3) > -0.1;
      if (Math.abs(u) < size[0] / 2 && Math.abs(v) < size[1] / 2) blend(at, isPrint ? COLORS.gray : COLORS.white, 1);
    }
    if (table.glare) {
      const out = Math.hypot((at % width) / width - 0.6, at / width / height - 0.25) / 0.2;
      blend(at, COLORS.white, table.glare * Math.exp(-out * out));
    }
  }
  for (const { color, from, angle, length, width: nib } of table.pens) {
    for (let along = 0; along < length; along += nib / 2) {
      const x = camera.middle[0] + from[0] * camera.size[0] + along * Math.cos(angle) + 0.08 * cloud(along, 5);
      const y = camera.middle[1] + from[1] * camera.size[1] + along * Math.sin(angle) + 0.08 * cloud(along, 25);
      around(x, y, 0, nib / 2, (at, share) => blend(at, color, share * 0.6));
    }
  }

  const balls = figures.flatMap((figure, index) => ballsOf(table, figure, index)).sort((a, b) => a.up - b.up);
  const shade = new Float32Array(width * height);
  const cast = ({ x, y, up, radius }) =>
    around(x + table.sun[0] * up, y + table.sun[1] * up, 0, radius + 0.02 + 0.04 * up, (at, share, out) => {
      shade[at] = Math.max(shade[at], share * unit(((1 - out) * radius) / 0.03));
    });
  const bases = figures.map((figure) => ({
    x: figure.at[0],
    y: figure.at[1],
    up: table.baseHeight,
    radius: figure.radius ?? table.baseRadius,
  }));
  [...bases, ...balls].forEach(cast);
  for (const share of [0, 0.5, 1]) {
    bases.forEach(({ x, y, up, radius }, index) => {
      const { base, rim, flock = 0 } = table.teams[figures[index].team];
      const paintBase = (at, cover, out) => {
        if (share < 1 || (rim && out > 0.92)) blend(at, rim ?? base, cover, share < 1 ? 0.65 : 1);
        else blend(at, base, cover, 1 + flock * cloud(seen[0] * 19, seen[1] * 19));
        shade[at] *= 1 - 0.3 * cover;
      };
      around(
        x,
        y,
        up * share,
        radius,
        paintBase,
        table.squareBases ? 0.2 * Math.sin(figures[index].heading) : undefined,
      );
    });
  }
  figures.forEach(({ at: [x, y], heading, mark }) => {
    const reach = 0.8 * table.baseRadius;
    if (mark)
      around(x + reach * Math.cos(heading), y + reach * Math.sin(heading), table.baseHeight, 0.085, (at, cover) =>
        blend(at, mark, cover),
      );
  });
  for (const { x, y, up, radius, color } of balls) {
    around(x, y, up, radius, (at, cover, out) => {
      blend(at, color, cover, (0.7 + (0.3 * up) / table.figureHeight) * (1 - 0.25 * out * out));
      shade[at] *= 1 - cover;
    });
  }

  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const [u, v] = [(at % width) / width - 0.5, at / width / height - 0.5];
    const light =
      (1 + table.slope[0] * u + table.slope[1] * v - 2 * table.vignette * (u * u + v * v)) *
      (1 - table.shadow * shade[at]);
    for (let i = 0; i < 3; i++)
      rgba[4 * at + i] = paint[3 * at + i] * light * table.tint[i] + 2.45 * table.noise * (next() - next());
  }
  const pixelOf = ([x, y], up = 0) => {
    const point = camera.project(x, y, up);
    return [point.x, point.y];
  };
  return {
    rgba,
    picture: rgbaPicture(rgba, width, height),
    pixelOf,
    pixels: figures.map(({ at }) => pixelOf(at, table.baseHeight)),
  };
}

/** Overrides for a table that is easy to read: red and blue teams on a buff mat. */
export const PLAIN_TABLE = {
  mat: MATS[0],
  ink: [25, 25, 25],
  teams: [COLORS.red, COLORS.blue].map((jersey) => ({ jersey, trousers: jersey, base: jersey })),
};
