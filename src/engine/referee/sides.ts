import { mean, radians, xOfYard, type Board } from '../../geometry';
import type { Play, Side, TappedPlay } from '../../rules/core';
import { directionOf } from '../../rules/football/shared/field';
import { FULL_SIDE } from '../../rules/football/shared/formation-checks';
import { isColorless } from '../../vision/image/colorless';
import { jerseyDistance } from '../../vision/pose/jersey';
import type { Track } from '../../vision/track/track';
import type { Recognized } from './types';

export type Scrimmage = Pick<Play, 'scrimmageYard' | 'attack' | 'continues'> & Partial<Pick<TappedPlay, 'holder'>>;

const otherSide = (side: Side): Side => (side === 'offense' ? 'defense' : 'offense');

/** Jerseys this far apart, against the scatter within each team, tell the teams apart. */
const DISTINCT_JERSEYS = 3;
/** Brightness alone splits any crowd in two by about four times its scatter. */
const DISTINCT_IN_GRAY = 5;
/** A newcomer's side is plain when the other side's nearest jersey is this much further from his. */
const PLAINLY_NEARER = 8;

const meanJersey = (team: readonly Track[]): number[] =>
  [0, 1, 2].map((channel) => mean(team.map(({ jersey }) => jersey[channel])));

/** Splits the players in two by their jerseys, starting from a guess at one team. */
function splitByJersey(players: readonly Track[], guess: readonly Track[]): { team: Track[]; isClear: boolean } {
  let team = [...guess];
  let isClear = false;
  const distinct = isColorless(players.map(({ jersey }) => jersey)) ? DISTINCT_IN_GRAY : DISTINCT_JERSEYS;
  for (let pass = 0; pass < 4 && team.length > 0 && team.length < players.length; pass++) {
    const ours = meanJersey(team);
    const theirs = meanJersey(players.filter((player) => !team.includes(player)));
    team = players.filter(({ jersey }) => jerseyDistance(jersey, ours) < jerseyDistance(jersey, theirs));
    const scatter = mean(
      players.map(({ jersey }) => Math.min(jerseyDistance(jersey, ours), jerseyDistance(jersey, theirs))),
    );
    isClear = jerseyDistance(ours, theirs) > distinct * scatter;
  }
  return { team, isClear };
}

/** Which side each player is on. */
export class Sides {
  private readonly assigned = new Map<string, Side>();
  /** Sides that a person set by hand. They hold until the next line-up. */
  private readonly chosen = new Map<string, Side>();
  /** Players whom neither a formation nor their jerseys put plainly on one side. */
  private readonly guessed = new Set<string>();
  private hasLinedUp = false;

  of(id: string): Side {
    return this.chosen.get(id) ?? this.assigned.get(id) ?? 'offense';
  }

  isGuess(id: string): boolean {
    return this.guessed.has(id);
  }

  switch(id: string): void {
    this.guessed.delete(id);
    this.chosen.set(id, otherSide(this.of(id)));
  }

  /** Takes over the sides of a down that began before the referee did. */
  restore(players: readonly Track[], known: readonly Recognized[]): void {
    this.chosen.clear();
    this.assigned.clear();
    this.guessed.clear();
    // One side may have been moved since, so those who are not known go by their jerseys.
    const [{ side }] = known;
    const { team, isClear } = splitByJersey(
      players,
      players.filter(({ id }) => known.some((one) => one.was === id && one.side === side)),
    );
    for (const player of players) {
      const own = known.find(({ was }) => was === player.id)?.side;
      this.assigned.set(player.id, own ?? (team.includes(player) ? side : otherSide(side)));
      if (!own && !isClear) this.guessed.add(player.id);
    }
    this.hasLinedUp = true;
  }

  /** The down is over: corrections stay with their players only until sides are dealt again. */
  settle(): void {
    for (const [id, side] of this.chosen) this.assigned.set(id, side);
    this.chosen.clear();
  }

  /** A formation: the offense stands behind the line. One who straddles it, or is offside, is known by his jersey. */
  lineUp(
    players: readonly Track[],
    board: Board,
    { scrimmageYard, attack, holder }: Scrimmage,
    asThePlayLeftThem: boolean,
  ): void {
    const holderId = holder && 'id' in holder ? holder.id : undefined;
    const ahead = ({ pose }: Track): number => directionOf(attack) * (pose.x - xOfYard(board, scrimmageYard));
    const behind = players.filter((player) => ahead(player) < 0);
    const { team, isClear } = splitByJersey(players, behind);
    const astray = players.filter((player) => team.includes(player) !== behind.includes(player));
    if (asThePlayLeftThem && this.hasLinedUp && isClear && astray.length > 0.15 * players.length) return;
    this.guessed.clear();
    // One who is out of the picture may run in later, and his side in an earlier down says nothing of this one.
    this.assigned.clear();
    for (const player of players) {
      const byJersey = isClear && Math.abs(ahead(player)) < 0.3 * player.shape.lengthMm;
      this.assigned.set(player.id, (byJersey ? team : behind).includes(player) ? 'offense' : 'defense');
      // A formation settles who is who, except for a holder who was named before it.
      if (player.id !== holderId) player.mayBeSwapped = false;
      player.expectToFace(directionOf(attack) * (this.of(player.id) === 'offense' ? 1 : -1));
    }
    this.hasLinedUp = true;
  }

  /** With no formation to go by, a newcomer joins the player whom he looks most like. */
  assignNewcomers(players: readonly Track[], holder: Track | undefined): void {
    if (!this.hasLinedUp && (holder || players.some(({ id }) => !this.assigned.has(id)))) {
      const facingRight = players.filter(({ pose }) => Math.cos(radians(pose.heading)) > 0);
      const { team, isClear } = splitByJersey(players, holder ? [holder] : facingRight);
      this.guessed.clear();
      for (const player of players) {
        this.assigned.set(player.id, team.includes(player) ? 'offense' : 'defense');
        if (!isClear && !this.chosen.has(player.id)) this.guessed.add(player.id);
      }
    }
    for (const player of players.filter(({ id }) => !this.assigned.has(id))) this.join(player, players);
  }

  /** Where his looks do not tell, a newcomer joins the only side that has room for him. */
  private join(newcomer: Track, players: readonly Track[]): void {
    const [offense, defense] = (['offense', 'defense'] as const).map((side) => {
      const team = players.filter(({ id }) => this.assigned.has(id) && this.of(id) === side);
      const unlike = Math.min(...team.map(({ jersey }) => jerseyDistance(jersey, newcomer.jersey)));
      return {
        unlike,
        isFull: team.length >= FULL_SIDE,
        isAllInSight: team.filter(({ hidden }) => !hidden).length >= FULL_SIDE,
      };
    });
    const isPlain = Math.abs(offense.unlike - defense.unlike) > PLAINLY_NEARER;
    const byRoom = !isPlain && offense.isFull !== defense.isFull;
    const isDefender = byRoom ? offense.isFull : defense.unlike < offense.unlike;
    this.assigned.set(newcomer.id, isDefender ? 'defense' : 'offense');
    const [joined, other] = isDefender ? [defense, offense] : [offense, defense];
    // One of a full side who is out of sight may have come back unrecognized.
    if (joined.isAllInSight ? !other.isFull : !isPlain && !other.isAllInSight) this.guessed.add(newcomer.id);
  }
}
