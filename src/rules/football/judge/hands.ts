import { distance, turnBetween } from '../../../geometry';
import type { Foul, HandsAllowed, Player, Side } from '../../core';
import { engagement, visiblePieces } from '../findings/stoppage';
import { isCertain } from '../shared/certainty';
import { fieldOf, gapOf, gapSigma, roomInBounds, type LineUpScene, type Piece } from '../shared/field';
import { isLineman, namesOf, rolesOf } from '../shared/roles';

// A base that is bumped or re-measured turns by less than this; one that is pivoted turns by more.
const PIVOT_DEGREES = 5;

type Change = { readonly was: Piece; readonly is: Piece; readonly shift: number; readonly error: number };

/** Compares the board with how it stood when it stopped, and lists what hands have done that they may not. */
export function policeHands(
  scene: LineUpScene,
  allowed: HandsAllowed,
  before: readonly Player[],
  now: readonly Player[],
): { fouls: Foul[]; notices: Foul[] } {
  const field = fieldOf(scene);
  const { slack } = field;
  const then = visiblePieces(field, before);
  const current = visiblePieces(field, now);
  const offense = then.filter(({ side }) => side === 'offense');
  const roles = rolesOf(field, offense);
  // In mid-down the players have left their places, and names taken from the formation would mislead.
  const names = scene.play.continues ? new Map<string, string>() : namesOf(field, then, roles);
  const holder = then.find(({ id }) => id === allowed.holderId);
  const changes = then.flatMap((was): Change[] => {
    const is = current.find(({ id }) => id === was.id);
    if (!is) return [];
    const shift = distance(was, is);
    const error = 2 * gapSigma(was, is);
    const turned = Math.abs(turnBetween(was.heading, is.heading)) > PIVOT_DEGREES + 2 * was.sigmaDegrees;
    const stoodUp = was.player.fallen && !is.player.fallen;
    return turned || stoodUp || shift > slack + error ? [{ was, is, shift, error }] : [];
  });

  const fouls: Foul[] = [];
  const notices: Foul[] = [];
  const report = (list: Foul[], kind: string, { id, side }: Piece, remedy: (name: string) => string): void => {
    const name =
      names.get(id) ?? (id === holder?.id ? 'ball carrier' : `ringed ${side === 'offense' ? 'player' : 'defender'}`);
    list.push({ kind, bases: [id], side, rule: allowed.rule, remedy: remedy(name) });
  };

  /** Returns whether the change counts against its side's number. */
  function police({ was, is, shift, error }: Change): boolean {
    const { may, who = 'all', holderFree, quarterbackShifts, passerBackYards } = allowed[was.side];
    if (was === holder && passerBackYards !== undefined) {
      const back = was.front - is.front;
      const over = Math.max(-back, back - passerBackYards * field.yd, Math.abs(is.y - was.y)) - slack;
      const remedy = (): string => 'Stand the passer on the mark, or straight behind it within a yard';
      if (over > -error) report(over > error ? fouls : notices, 'passer-off-mark', was, remedy);
      return false;
    }
    // Before the snap there is no ball to gain ground on.
    if ((was === holder && holderFree) || (may === 'adjust' && !scene.play.continues)) return false;
    if (quarterbackShifts && roles.get(was.id) === 'quarterback') return true;
    const engaged = engagement(field, was, then);
    const broughtIn = roomInBounds(field, was) <= 0 && roomInBounds(field, is) <= field.base.widthMm / 2;
    const stoodUpInPlace = was.player.fallen && shift <= field.base.lengthMm;
    if (!engaged.likely && (broughtIn || stoodUpInPlace) && was !== holder) return false;
    const barred = (who === 'holder' && was !== holder) || (who === 'non-linemen' && isLineman(roles.get(was.id)));
    if (may === 'nothing' || barred) {
      report(fouls, 'illegal-move', was, (name) => `Put the ${name} back: it may not be moved now`);
    } else if (engaged.likely && scene.play.continues) {
      const list = isCertain(engaged.chance) && !field.tooLowForContact ? fouls : notices;
      report(list, 'engaged-player-moved', was, (name) => `Put the ${name} back: it is engaged`);
    } else if (may === 'pivot' || was === holder || !holder) {
      const remedy = (name: string): string => `Turn the ${name} in place: it is ${Math.round(shift)} mm off its spot`;
      if (shift > slack - error) report(shift > slack + error ? fouls : notices, 'pivot-moved', was, remedy);
    } else {
      // A turn in place brings a corner nearer without gaining ground.
      const gained = shift > slack ? gapOf(was, holder) - gapOf(is, holder) : 0;
      const remedy = (name: string): string =>
        `Move the ${name} ${Math.round(Math.abs(gained))} mm ${gained > 0 ? 'further from' : 'nearer'} the ball`;
      const over = Math.abs(gained) - slack;
      if (over > -error && gained !== 0) report(over > error ? fouls : notices, 'ground-gained', was, remedy);
    }
    return true;
  }

  const counted = changes.filter(police);
  const movedBy = (side: Side): Change[] => counted.filter(({ was }) => was.side === side);
  for (const side of ['offense', 'defense'] as const) {
    const { most = Infinity } = allowed[side];
    const limit = most === 'as-offense' ? movedBy('offense').length : most;
    const bases = movedBy(side).map(({ was }) => was.id);
    const remedy = `The ${side} has turned ${bases.length} and may turn ${limit}: put ${bases.length - limit} back`;
    if (bases.length > limit) fouls.push({ kind: 'too-many-pivots', bases, side, rule: allowed.rule, remedy });
  }
  return { fouls, notices };
}
