/** `reels` can be made again, and are cleared away. `recordings` stay until they are deleted. */
export type Folder = 'reels' | 'recordings';

/** Long enough for any download of it to have finished. */
const REEL_KEPT_MS = 6 * 3_600_000;

export async function openFolder(folder: Folder): Promise<FileSystemDirectoryHandle> {
  try {
    return await (await navigator.storage.getDirectory()).getDirectoryHandle(`linejudge-${folder}`, { create: true });
  } catch (cause) {
    throw new Error('This browser refuses to store video. Private windows and blocked site data do that.', { cause });
  }
}

export const readVideo = async (folder: Folder, name: string): Promise<File> =>
  (await (await openFolder(folder)).getFileHandle(name)).getFile();

/** The latest first. A browser that stores none has none. */
export async function listVideos(folder: Folder): Promise<File[]> {
  const files: File[] = [];
  for await (const name of (await openFolder(folder).catch(() => undefined))?.keys() ?? []) {
    // Some browsers will not read a file that another window is writing.
    files.push(
      ...(await readVideo(folder, name).then(
        (file) => [file],
        () => [],
      )),
    );
  }
  return files.sort((a, b) => b.lastModified - a.lastModified);
}

export async function deleteVideo(folder: Folder, name: string): Promise<void> {
  await (await openFolder(folder)).removeEntry(name).catch((cause: Error) => {
    if (cause.name !== 'NotFoundError') throw new Error('That video is still being recorded.', { cause });
  });
}

export async function clearOldReels(): Promise<void> {
  const old = (await listVideos('reels')).filter(({ lastModified }) => Date.now() - lastModified > REEL_KEPT_MS);
  await Promise.allSettled(old.map(({ name }) => deleteVideo('reels', name)));
}
