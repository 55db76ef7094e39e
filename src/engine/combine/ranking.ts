import type { CardView } from './cards';

type Key = (card: CardView) => number | undefined;

const mostFirst = (value: number | undefined): number | undefined => (value === undefined ? undefined : -value);

/** The lowest key comes first. */
const KEYS = {
  speed: ({ dash }) => mostFirst(dash?.speed),
  forty: ({ dash }) => dash?.forty,
  drift: ({ dash }) => (dash?.drift === undefined ? undefined : Math.abs(dash.drift)),
  steadiness: ({ steadiness }) => steadiness?.speedShare,
  fastest: ({ scores }) => mostFirst(scores.fastest.totalMm),
  strongest: ({ scores }) => mostFirst(scores.strongest.totalMm),
} satisfies Record<string, Key>;

export type Order = 'lane' | 'name' | keyof typeof KEYS;

/** Only an order by a figure gives places, and only to cards that have the figure. Equals share a place. */
export type Ranked = { readonly card: CardView; readonly place?: number };

const byName = (a: CardView, b: CardView): number => a.title.localeCompare(b.title, 'en', { numeric: true });

/** Those that ran last come first, as they stood on the board. */
function byLane(a: CardView, b: CardView): number {
  const [first, second] = [a, b].map(({ runs }) => runs.at(-1));
  return (second?.ranAt ?? 0) - (first?.ranAt ?? 0) || (first?.from.y ?? 0) - (second?.from.y ?? 0);
}

export function ranked(cards: readonly CardView[], order: Order): Ranked[] {
  if (order === 'lane' || order === 'name')
    return cards.toSorted(order === 'lane' ? byLane : byName).map((card) => ({ card }));
  const keyed = cards.toSorted(byName).map((card) => ({ card, key: KEYS[order](card) ?? Infinity }));
  return keyed
    .toSorted((a, b) => a.key - b.key || 0)
    .map(({ card, key }) =>
      key === Infinity ? { card } : { card, place: 1 + keyed.filter((other) => other.key < key).length },
    );
}
