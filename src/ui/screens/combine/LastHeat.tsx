import type { ReactNode } from 'react';
import { withDiscarded } from '../../../engine/combine/corrections';
import { lanesOf } from '../../../engine/combine/lanes';
import { Message } from '../../components/controls';
import type { SheetProps } from './sheet-props';

/** What can be said of the latest heat as a whole: that it was a bad one, or that other bases come next. */
export function LastHeat({ sheet, change }: Omit<SheetProps, 'units'>): ReactNode {
  const lanes = lanesOf(sheet);
  if (lanes.length === 0) return null;
  const ids = lanes.map(({ id }) => id);
  const isDiscarded = lanes.every((run) => run.isDiscarded);
  const { expectsNewBases = false } = sheet;
  return (
    <>
      <div className="row fill">
        <button onClick={() => change((now) => withDiscarded(now, ids, !isDiscarded))}>
          {isDiscarded ? 'Count last run' : 'Discard last run'}
        </button>
        <button
          aria-pressed={expectsNewBases}
          onClick={() => change((now) => ({ ...now, expectsNewBases: !expectsNewBases || undefined }))}
        >
          New bases
        </button>
      </div>
      {expectsNewBases && <Message>Each base in the next run gets a new card.</Message>}
    </>
  );
}
