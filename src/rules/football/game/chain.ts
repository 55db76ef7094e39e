/** A list that grows at its end without being copied, so that the states of a long game share their past. */
export type Chain<Item> = { readonly last: Item; readonly earlier: Chain<Item> } | undefined;

export const appended = <Item>(earlier: Chain<Item>, last: Item): Chain<Item> => ({ last, earlier });

export function listOf<Item>(chain: Chain<Item>): Item[] {
  const items: Item[] = [];
  for (let link = chain; link; link = link.earlier) items.push(link.last);
  return items.reverse();
}
