/** Where a box's contents lie in its file. `end` is as stated, and may be beyond the file's own. */
export type Mp4Box = { readonly type: string; readonly start: number; readonly end: number };

export const bytesOf = async (file: Blob, start: number, end: number): Promise<DataView> =>
  new DataView(await file.slice(start, end).arrayBuffer());

/** The boxes of an MP4 or MOV file, or those inside one of them. */
export async function boxesIn(
  file: Blob,
  parent: Omit<Mp4Box, 'type'> = { start: 0, end: file.size },
): Promise<Mp4Box[]> {
  const boxes: Mp4Box[] = [];
  const limit = Math.min(parent.end, file.size);
  for (let at = parent.start; at + 8 <= limit;) {
    const head = await bytesOf(file, at, at + 16);
    const isLarge = head.getUint32(0) === 1 && head.byteLength === 16;
    const size = isLarge ? Number(head.getBigUint64(8)) : head.getUint32(0) || limit - at;
    if (size < 8) break;
    const type = String.fromCharCode(...new Uint8Array(head.buffer, 4, 4));
    boxes.push({ type, start: at + (isLarge ? 16 : 8), end: at + size });
    at += size;
  }
  return boxes;
}
