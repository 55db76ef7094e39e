import { expose } from 'comlink';
import { sleep } from '../state/sleep';
import { openFolder, type Folder } from './folders';

type AccessHandle = { write(data: Uint8Array, where: { at: number }): number; flush(): void; close(): void };

/** Only a worker may write a file in place, so that what was written outlasts a crash. */
export class Writer {
  private file?: AccessHandle;

  async open(folder: Folder, name: string): Promise<void> {
    const handle = await (await openFolder(folder)).getFileHandle(name, { create: true });
    this.file = await (
      handle as unknown as { createSyncAccessHandle(): Promise<AccessHandle> }
    ).createSyncAccessHandle();
  }

  write(data: Uint8Array, at: number): void {
    try {
      if (this.file!.write(data, { at }) === data.length) return this.file!.flush();
    } catch (error) {
      if ((error as Error).name !== 'QuotaExceededError') throw error;
    }
    throw new Error('This device’s storage is full.');
  }

  close(): void {
    this.file?.close();
  }

  /** A hidden page's own timers are slowed to one a second, or less. */
  sleep = sleep;
}

expose(new Writer());
