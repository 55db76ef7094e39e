import mediaInfoFactory from 'mediainfo.js';
import wasmUrl from 'mediainfo.js/MediaInfoModule.wasm?url';

type Contents = { readonly container?: string; readonly codec?: string; readonly hasSound: boolean };

/** MediaInfo's names, where people know another. */
const USUAL_NAMES = new Map([
  ['AVC', 'H.264'],
  ['HEVC', 'HEVC (H.265)'],
  ['JPEG', 'Motion JPEG'],
  ['MPEG-4 Visual', 'MPEG-4 Part 2'],
  ['MPEG-4', 'MP4 or MOV'],
  ['Matroska', 'MKV'],
  ['Windows Media', 'WMV'],
  ['Flash Video', 'FLV'],
  ['MPEG-PS', 'MPG'],
  ['BDAV', 'MTS'],
]);

function nameOf({ Format, Format_Version }: { Format?: string; Format_Version?: string } = {}): string | undefined {
  if (Format === 'MPEG Video') return `MPEG-${Format_Version ?? 2}`;
  return Format && (USUAL_NAMES.get(Format) ?? Format);
}

/** What is in a file that the browser cannot play. */
export async function identify(file: Blob): Promise<Contents> {
  const reader = await mediaInfoFactory({ locateFile: () => wasmUrl });
  const read = async (bytes: number, start: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(start, start + bytes).arrayBuffer());
  const { media } = await reader.analyzeData(file.size, read).finally(() => reader.close());
  const track = (type: string) => media?.track.find((each) => each['@type'] === type);
  return { container: nameOf(track('General')), codec: nameOf(track('Video')), hasSound: track('Audio') !== undefined };
}
