import { writeCheckFile } from '../../../engine/table-check/check-file';
import { download } from '../../platform/browser/download';
import type { StoredCheck } from '../../platform/storage/table-checks';
import { dayOf } from '../game/export';

export const FILE_NOTE =
  'The file holds the readings, the camera’s name and pictures of your table. Nothing is uploaded: attach it to a bug report if you wish.';

export async function saveCheckFile({ check, stills }: Omit<StoredCheck, 'isFinished'>): Promise<void> {
  const bytes = new Map<number, Uint8Array>();
  for (const [number, still] of stills) bytes.set(number, new Uint8Array(await still.arrayBuffer()));
  const file = new Blob([writeCheckFile(check, bytes, navigator.userAgent)], { type: 'application/zip' });
  download(`table-check-${dayOf(check.madeAt)}.zip`, file);
}
