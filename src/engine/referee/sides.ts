import { cheapest, mean, radians, xOfYard, type Board } from '../../geometry';
import type { Play, Side, TappedPlay } from '../../rules/core';
import { directionOf } from '../../rules/football/shared/field';
import { jerseyDistance } from '../../vision/pose/jersey';
import type { Track } from '../../vision/track/track';
import type { Recognized } from './types';

export type Scrimmage = Pick<Play, 'scrimmageYard' | 'attack' | 'continues'> & Partial<Pick<TappedPlay, 'holder'>>;

const otherSide = (side: Side): Side => (side === 'offense' ? 'defense' : 'offense');

/** Jerseys this far apart, against the scatter within each team, tell the teams apart. */
const DISTINCT_JERSEYS = 3;

const meanJersey = (team: readonly Track[]): number[] =>
  [0, 1, 2].map((channel) => mean(team.map(({ jersey }) => jersey[channel])));

/** Splits the players in two by their jerseys, starting from a guess at one team. */
function splitByJersey(players: readonly Track[], guess: readonly Track[]): { team: Track[]; isClear: boolean } {
  let team = [...guess];
  let isClear = false;
  for (let pass = 0; pass < 4 && team.length > 0 && team.length < players.length; pass++) {
    const ours = meanJersey(team);
    const theirs = meanJersey(players.filter((player) => !team.includes(player)));
    team = players.filter(({ jersey }) => jerseyDistance(jersey, ours) < jerseyDistance(jersey, theirs));
    const scatter = mean(
      players.map(({ jersey }) => Math.min(jerseyDistance(jersey, ours), jerseyDistance(jersey, theirs))),
    );
    isClear = jerseyDistance(ours, theirs) > DISTINCT_JERSEYS * scatter;
  }
  return { team, isClear };
}

/** Which side each player is on. */
export class Sides {
  private readonly assigned = new Map<string, Side>();
  /** Sides that a person set by hand. They hold until the next line-up. */
  private readonly chosen = new Map<string, Side>();
  private hasLinedUp = false;

  of(id: string): Side {
    return this.chosen.get(id) ?? this.assigned.get(id) ?? 'offense';
  }

  switch(id: string): void {
    this.chosen.set(id, otherSide(this.of(id)));
  }

  /** Takes over the sides of a down that began before the referee did. */
  restore(players: readonly Track[], known: readonly Recognized[]): void {
    this.chosen.clear();
    this.assigned.clear();
    // One side may have been moved since, so those who are not known go by their jerseys.
    const [{ side }] = known;
    const { team } = splitByJersey(
      players,
      players.filter(({ id }) => known.some((one) => one.was === id && one.side === side)),
    );
    for (const player of players) {
      const own = known.find(({ was }) => was === player.id)?.side;
      this.assigned.set(player.id, own ?? (team.includes(player) ? side : otherSide(side)));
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
      const { team } = splitByJersey(players, holder ? [holder] : facingRight);
      for (const player of players) this.assigned.set(player.id, team.includes(player) ? 'offense' : 'defense');
    }
    const known = players.filter(({ id }) => this.assigned.has(id));
    for (const player of players.filter(({ id }) => !this.assigned.has(id))) {
      const twin = cheapest(known, ({ jersey }) => jerseyDistance(jersey, player.jersey));
      this.assigned.set(player.id, twin ? this.of(twin.id) : 'offense');
    }
  }
}
