import type { PictureSize, Point } from '../../../geometry';
import { overlap, placeLabels, type Box } from './place-labels';

/** A label where it would like to be. `key` is the same from frame to frame. */
export type WantedTag = Box & { readonly key: string };

/** In pixels. A label moves this much further than it must, so that a player's tremble does not move it again. */
const CLEARANCE = 3;

/** Places labels clear of the players and of each other, and leaves each where it was for as long as that is clear. */
export class TagPlacer {
  private moves = new Map<string, Point>();

  place(wanted: readonly WantedTag[], players: readonly Box[], frame: PictureSize): Box[] {
    const taken = [...players];
    const moves = new Map<string, Point>();
    const isClear = (box: Box): boolean =>
      Math.abs(2 * box.x - frame.width) <= frame.width - box.width &&
      Math.abs(2 * box.y - frame.height) <= frame.height - box.height &&
      !taken.some((other) => overlap(box, other));
    for (const { key, ...tag } of wanted) {
      const roomy = { ...tag, width: tag.width + 2 * CLEARANCE, height: tag.height + 2 * CLEARANCE };
      const move = this.moves.get(key);
      const asBefore = move && !isClear(roomy) && { ...tag, x: tag.x + move.x, y: tag.y + move.y };
      const { x, y } = asBefore && isClear(asBefore) ? asBefore : placeLabels([roomy], taken, frame)[0];
      moves.set(key, { x: x - tag.x, y: y - tag.y });
      taken.push({ ...tag, x, y });
    }
    this.moves = moves;
    return taken.slice(players.length);
  }
}
