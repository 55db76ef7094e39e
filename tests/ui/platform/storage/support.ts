import 'fake-indexeddb/auto';
import { afterEach, vi } from 'vitest';
import { write } from '../../../../src/ui/platform/storage/database';

export const emptyStorage = () =>
  write((writing) => Promise.all([...writing.objectStoreNames].map((name) => writing.objectStore(name).clear())));

afterEach(async () => {
  vi.restoreAllMocks();
  await emptyStorage();
});

/** Fails each write of a game's summary, which comes after its entries in the same transaction. */
export function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...given) {
    if (this.name === 'games') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
}
