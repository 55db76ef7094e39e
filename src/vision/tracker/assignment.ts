import { munkres } from 'munkres';

/** `margin` is the log odds by which this beats the best exchange that gives the column another row. */
type Assignment = { readonly row: number; readonly column: number; readonly margin: number };

/** Pairs rows with columns for the greatest total of log odds. No pair is made at negative odds. */
export function assign(odds: readonly (readonly number[])[]): Assignment[] {
  if (!odds[0]?.length) return [];
  const worth = odds.map((row) => row.map((each) => Math.max(0, each)));
  const pairs = munkres(worth.map((row) => row.map((each) => -each))).filter(([row, column]) => worth[row][column] > 0);
  const columnOf = new Map(pairs);
  return pairs.map(([row, column]) => {
    let margin = Infinity;
    for (let rival = 0; rival < worth.length; rival++) {
      if (rival === row || worth[rival][column] === 0) continue;
      const theirs = columnOf.get(rival);
      const lost = theirs === undefined ? 0 : worth[rival][theirs] - worth[row][theirs];
      margin = Math.min(margin, worth[row][column] - worth[rival][column] + lost);
    }
    return { row, column, margin };
  });
}
