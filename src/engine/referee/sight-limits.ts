import { cached, STEEPEST_FOR_CONTACT_DEGREES, visibleAreaOf } from '../../geometry';
import type { FieldFit } from '../../vision/calibration/calibrate';
import type { ReadyTable } from './table-report';

const known = new WeakMap<ReadyTable, ReadyTable>();

/** The table, with what its camera cannot see. One table always gives the same object. */
export const withSightLimits = (table: ReadyTable, { tiltDegrees }: FieldFit): ReadyTable =>
  cached(known, table, () => {
    const visibleArea = visibleAreaOf(table.camera, table.board);
    return {
      ...table,
      ...(visibleArea && { visibleArea }),
      ...(tiltDegrees > STEEPEST_FOR_CONTACT_DEGREES && { tooLowForContact: true }),
    };
  });
