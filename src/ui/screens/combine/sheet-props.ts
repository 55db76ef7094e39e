import type { Sheet } from '../../../engine/combine/sheet';
import type { DistanceUnits } from '../../platform/settings/preferences';

export type SheetProps = {
  readonly sheet: Sheet;
  readonly units: DistanceUnits;
  change(change: (sheet: Sheet) => Sheet): void;
};
