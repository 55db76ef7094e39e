import { useEffect, useMemo } from 'react';
import { createCoverage, type Coverage } from '../../platform/relay/coverage-store';
import { followTable, type Reception } from '../../platform/relay/follow-table';
import { createStore, useStore } from '../../platform/state';

export type Watched = { readonly coverage: Coverage; readonly reception?: Reception; readonly table: number };

/** A table as an overlay would get it. */
export function useTable(table: number, hasRelay: boolean): Watched {
  const watched = useMemo(() => createStore<Watched>({ table, coverage: createCoverage() }), [table]);
  useEffect(() => {
    if (!hasRelay) return;
    return followTable(watched.get().coverage, table, { onReception: (reception) => watched.update({ reception }) });
  }, [watched, table, hasRelay]);
  return useStore(watched);
}
