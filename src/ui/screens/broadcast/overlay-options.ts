import { queryOf, readOptions, type OverlayOptions } from '../../components/graphics/options';
import { remember, thisDevice } from '../../platform/settings/this-device';

const optionsIn = (query: string | undefined): OverlayOptions => readOptions(new URLSearchParams(query)).options;

export const lastOptions = (): OverlayOptions => optionsIn(thisDevice.get().overlayQuery);

/** A table that has not been set up gets the last look, but not another table's camera. */
export function optionsFor(table: number): OverlayOptions {
  const last = lastOptions();
  if (last.table === table) return last;
  const own = thisDevice.get().overlayQueries?.[table];
  return own === undefined ? { ...last, table, camera: undefined } : optionsIn(own);
}

export function keepOptions(options: OverlayOptions): void {
  const last = lastOptions();
  const overlayQuery = queryOf(options);
  const overlayQueries = {
    ...thisDevice.get().overlayQueries,
    [last.table]: queryOf(last),
    [options.table]: overlayQuery,
  };
  remember({ overlayQuery, overlayQueries });
}
