import { COMBINE_VERSION, EMPTY_SHEET, sheetSchema, type Sheet } from '../../../engine/combine/sheet';
import { localItem, type LocalItem } from '../settings/local-item';
import { createStore } from '../state';

/** With a fault, changes last only until the page is closed. */
export type SheetFault = 'damaged' | 'newer' | 'full';

export const SHEET_FAULTS: Readonly<Record<SheetFault, string>> = {
  damaged: 'The combine’s saved cards are damaged, so they cannot be shown, and new ones are not being saved.',
  newer: 'The combine’s cards were saved by a newer Line Judge. Reload to update. New ones are not being saved.',
  full: 'The combine’s cards are not being saved: this browser’s storage is full or switched off.',
};

type Shelf = Pick<LocalItem<Sheet>, 'load' | 'save'>;

/** The combine's cards. It never writes over what it cannot read, unless it is told to. */
export class SheetStore {
  readonly state = createStore<{ readonly sheet: Sheet; readonly fault?: SheetFault }>({ sheet: EMPTY_SHEET });

  /** Without a shelf nothing is stored, as in the demo. */
  constructor(private readonly shelf?: Shelf) {}

  /** Reads what another tab may have changed, unless that would lose what could not be saved. */
  read(): Sheet {
    const { sheet, fault } = this.state.get();
    if (!this.shelf || (fault && sheet !== EMPTY_SHEET)) return sheet;
    const found = this.shelf.load();
    this.state.update({ sheet: found.value ?? EMPTY_SHEET, fault: found.fault });
    return this.state.get().sheet;
  }

  change(change: (sheet: Sheet) => Sheet): void {
    const sheet = change(this.read());
    const { fault } = this.state.get();
    if (fault === 'damaged' || fault === 'newer') this.state.update({ sheet });
    else this.save(sheet);
  }

  /** Stores this in place of whatever is there. */
  save(sheet: Sheet): void {
    this.state.update({ sheet, fault: (this.shelf?.save(sheet) ?? true) ? undefined : 'full' });
  }
}

const item = localItem<Sheet>('linejudge.combine', COMBINE_VERSION, sheetSchema);

export const savedSheet = new SheetStore(item);
item.onChange(() => savedSheet.read());
