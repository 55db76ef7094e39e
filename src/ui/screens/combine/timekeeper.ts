import type { Drill } from '../../../engine/combine/drills';
import { HeatWatch, type Glimpse, type Heat, type HeatPhase } from '../../../engine/combine/heat-watch';
import { cardsInLanes, lanesOf } from '../../../engine/combine/lanes';
import { entrantsOf, withHeat } from '../../../engine/combine/record-heat';
import { hasFigure, inYards, resultsOf } from '../../../engine/combine/results';
import { noteOn } from '../../../engine/combine/words';
import { yardMm } from '../../../geometry';
import { createSignal, createStore, messageOf } from '../../platform/state';
import type { SheetStore } from '../../platform/storage/combine-sheet';
import { newId } from '../../platform/storage/new-id';

/** A base on the board, with its card where that is known. */
export type Entry = { readonly baseId: string; readonly cardId?: string };

type TimekeeperState = {
  readonly phase: HeatPhase;
  readonly entries: readonly Entry[];
  /** Why the latest heat is on no card. */
  readonly remark?: string;
};

/** Times one drill: takes what the camera or the demo sees, and puts each heat on the cards. */
export class Timekeeper {
  readonly state = createStore<TimekeeperState>({ phase: 'ready', entries: [] });
  /** Apart from the rest, so that only the clock is drawn again as it ticks. */
  readonly clock = createStore({ tenths: 0 });
  readonly finishes = createSignal<{ readonly heat: Heat; readonly isKept: boolean }>();
  private readonly watch: HeatWatch;
  /** Dummies, spares and print: what was there in the latest heat, and got no card. */
  private bystanderIds: readonly string[] = [];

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
    const runners = standing.filter(({ id }) => !this.bystanderIds.includes(id));
    const places = turf ? runners.map((base) => inYards(base, yardMm(turf.board))) : [];
    const cardIds = cardsInLanes(this.cards.state.get().sheet, places, Date.now());
    const entries = standing.map((base) => ({ baseId: base.id, cardId: cardIds?.[runners.indexOf(base)] }));
    if (JSON.stringify(entries) !== JSON.stringify(this.state.get().entries)) this.state.update({ entries });
  }

  private finish(heat: Heat | undefined): void {
    this.state.update({ phase: this.watch.phase });
    if (heat) this.finishes.emit({ heat, isKept: this.keep(heat) });
  }

  private keep(heat: Heat): boolean {
    const entrants = entrantsOf(this.cards.read(), resultsOf(heat));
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
    this.bystanderIds = heat.frames[0].bases.flatMap(({ id }) =>
      entries.some(({ baseId }) => baseId === id) ? [] : id,
    );
    this.state.update({ entries, remark: undefined });
    return true;
  }
}
