import type { LineUpPosition, Starters } from '../../rules/core';

/** A figure in a formation, in base widths from its own team's left and back from the line. `name` is the camera's. */
export type Placed = { readonly id: string; readonly name: string; readonly across: number; readonly depth: number };

type Pair = readonly [figure: string, player: string];

/** Figures nearer than this, in base widths, are in no clear order. */
const CLEARLY_APART = 0.5;

const SINGLE: readonly LineUpPosition[] = ['left-tackle', 'left-guard', 'center', 'right-guard', 'right-tackle'];

/** From left to right. If the formation has more or fewer than the line-up, nobody can say who is who. */
function inOrder(figures: readonly Placed[], players: readonly string[] = []): Pair[] {
  if (figures.length !== players.length) return [];
  const isStacked = (figure: Placed): boolean =>
    figures.some((other) => other !== figure && Math.abs(other.across - figure.across) < CLEARLY_APART);
  return figures
    .toSorted((a, b) => a.across - b.across)
    .flatMap((figure, at) => (isStacked(figure) ? [] : [[figure.id, players[at]] as const]));
}

function deepestOf(figures: readonly Placed[]): Placed[] {
  const most = Math.max(...figures.map(({ depth }) => depth));
  return figures.filter(({ depth }) => most - depth < CLEARLY_APART).sort((a, b) => a.across - b.across);
}

/** The running back is the deepest back, or the leftmost of those who stand level. */
function backsOf(figures: readonly Placed[], { 'running-back': runners = [], fullback = [] }: Starters): Pair[] {
  if (runners.length === 0) return inOrder(figures, fullback);
  if (figures.length !== fullback.length + 1) return [];
  const [deepest] = deepestOf(figures);
  const others = figures.filter((figure) => figure !== deepest);
  return [[deepest.id, runners[0]], ...inOrder(others, fullback)];
}

/** The `count` figures with the most of a measure, if they stand clear of the rest. */
function outermost(figures: readonly Placed[], count: number, measure: (figure: Placed) => number): Placed[] {
  const sorted = figures.toSorted((a, b) => measure(b) - measure(a));
  const last = sorted[count - 1];
  const next = sorted[count];
  return last && next && measure(last) - measure(next) >= CLEARLY_APART ? sorted.slice(0, count) : [];
}

/**
 * A safety who comes up is named a linebacker by the camera, so the line-up's own shape is looked for: the corners
 * widest, the linemen nearest the line, the safeties deepest, and the linebackers in between.
 */
function defenseOf(figures: readonly Placed[], starters: Starters): Pair[] {
  const { cornerback = [], 'defensive-lineman': linemen = [], linebacker, safety = [] } = starters;
  const widest = (count: number, way: number): Placed[] => outermost(figures, count, ({ across }) => way * across);
  // Nothing tells on which side an odd one stands.
  const corners = cornerback.length % 2 ? [] : [-1, 1].flatMap((way) => widest(cornerback.length / 2, way));
  const inside = figures.filter((figure) => !corners.includes(figure));
  const line = outermost(inside, linemen.length, ({ depth }) => -depth);
  if (corners.length < cornerback.length) return inOrder(line, linemen);
  const deep = outermost(inside, safety.length, ({ depth }) => depth);
  const between = inside.filter((figure) => !line.includes(figure) && !deep.includes(figure));
  return [
    ...inOrder(corners, cornerback),
    ...inOrder(line, linemen),
    ...inOrder(deep, safety),
    ...inOrder(between, linebacker),
  ];
}

/** Which of a team's starters each of its figures is, by id. Those whom the formation does not tell are left out. */
export function startersIn(figures: readonly Placed[], starters: Starters): Record<string, string> {
  const named = (words: string): Placed[] => figures.filter(({ name }) => name.includes(words));
  const deepReturners = deepestOf(named('return man'));
  return Object.fromEntries([
    ...inOrder(named('quarterback'), starters.quarterback),
    ...inOrder(named('kicker'), starters.kicker),
    ...SINGLE.flatMap((position) => inOrder(named(position.replace('-', ' ')), starters[position])),
    ...backsOf(named('running back'), starters),
    ...inOrder(named('receiver'), starters.receiver),
    ...defenseOf(['defensive lineman', 'linebacker', 'cornerback', 'deep back'].flatMap(named), starters),
    ...inOrder(deepReturners, starters.returner),
  ]);
}
