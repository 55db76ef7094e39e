import type { Drill } from '../../../engine/combine/drills';
import { HeatWatch, type Glimpse, type Heat, type HeatPhase } from '../../../engine/combine/heat-watch';
import { cardsInLanes, lanesOf } from '../../../engine/combine/lanes';
import { entrantsOf, withHeat } from '../../../engine/combine/record-heat';
import { hasFigure, inYards, resultsOf, type Result } from '../../../engine/combine/results';
import { noteOn } from '../../../engine/combine/words';
import { yardMm } from '../../../geometry';
import { counted } from '../../../rules/core';
import { createSignal, createStore, messageOf } from '../../platform/state';
import type { SheetStore } from '../../platform/storage/combine-sheet';
import { newId } from '../../platform/storage/new-id';

/** A base on the board, with its card where that is known. */
export type Entry = { readonly baseId: string; readonly cardId?: string };

type TimekeeperState = {
  readonly phase: HeatPhase;
  readonly entries: readonly Entry[];
  /** What the cards do not tell of the latest heat. */
  readonly remark?: string;
};

/** In yards. Something this near the runners' line was meant to run. */
const ABREAST_YARDS = 4;

function leftOutRemark(results: readonly Result[], entrants: readonly Result[]): string | undefined {
  const isAbreast = ({ from }: Result): boolean =>
    entrants.some((each) => Math.abs(each.from.x - from.x) < ABREAST_YARDS);
  const { length } = results.filter((result) => !entrants.includes(result) && isAbreast(result));
  return length > 0 ? `${counted(length, 'base')} did not move, and got no card.` : undefined;
}

/** Times one drill: takes what the camera or the demo sees, and puts each heat on the cards. */
export class Timekeeper {
  readonly state = createStore<TimekeeperState>({ phase: 'ready', entries: [] });
  /** Apart from the rest, so that only the clock is drawn again as it ticks. */
  readonly clock = createStore({ tenths: 0 });
  readonly finishes = createSignal<{ readonly heat: Heat; readonly isKept: boolean }>();
  private readonly watch: HeatWatch;

  constructor(
    readonly drill: Drill,
    private readonly cards: SheetStore,
  ) {
    this.watch = new HeatWatch(drill);
  }

  see(glimpse: Glimpse): void {
    this.finish(this.watch.see(glimpse));
    const { phase, seconds } = this.watch;
    if (seconds !== undefined) this.clock.update({ tenths: Math.floor(10 * seconds) });
    if (phase === 'ready') this.showLineUp(glimpse);
  }

  cutOff(): void {
    this.finish(this.watch.cutOff());
    this.state.update({ entries: [] });
  }

  private showLineUp({ bases, turf }: Glimpse): void {
    const standing = bases.filter(({ hidden, fallen }) => !hidden && !fallen);
    const places = turf ? standing.map((base) => inYards(base, yardMm(turf.board))) : [];
    const cardIds = cardsInLanes(this.cards.state.get().sheet, places, Date.now());
    const entries = standing.map(({ id }, at) => ({ baseId: id, cardId: cardIds?.[at] }));
    if (JSON.stringify(entries) !== JSON.stringify(this.state.get().entries)) this.state.update({ entries });
  }

  private finish(heat: Heat | undefined): void {
    this.state.update({ phase: this.watch.phase });
    if (heat) this.finishes.emit({ heat, isKept: this.keep(heat) });
  }

  private keep(heat: Heat): boolean {
    const results = resultsOf(heat);
    const entrants = entrantsOf(this.cards.read(), results);
    // A nudge or a false start leaves the cards and their lanes as they were.
    if (!entrants.some(hasFigure)) {
      const notes = new Set(entrants.map((entrant) => noteOn(entrant, heat.drill)));
      this.state.update({ remark: ['Nothing was measured.', ...[...notes].slice(0, 2)].join(' ') });
      return false;
    }
    try {
      this.cards.change((sheet) => withHeat(sheet, heat, entrants, { id: newId(), ranAt: Date.now() }));
    } catch (error) {
      this.state.update({ remark: messageOf(error) });
      return false;
    }
    const lanes = lanesOf(this.cards.state.get().sheet);
    const entries = entrants.map(({ baseId }, at) => ({ baseId, cardId: lanes[at].cardId }));
    this.state.update({ entries, remark: leftOutRemark(results, entrants) });
    return true;
  }
}
