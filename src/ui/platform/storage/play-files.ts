import { checkPlayFileSize, readPlayFile, writePlayFile } from '../../../engine/formats/play-file';
import { loadPlay, storePlay, type KeptPlay } from './replay-store';

export const isZip = async (file: Blob): Promise<boolean> => (await file.slice(0, 4).text()) === 'PK\x03\x04';

export async function packPlay({ replay, video }: KeptPlay): Promise<Blob> {
  const clip = video && { bytes: new Uint8Array(await video.blob.arrayBuffer()), startS: video.startS };
  return new Blob([writePlayFile({ replay, video: clip })], { type: 'application/zip' });
}

export async function playFileOf(id: string): Promise<Blob | undefined> {
  const kept = await loadPlay(id);
  return kept && packPlay(kept);
}

/** Stores the play in a file, and answers its id. Of two rulings on one play, the later is kept. */
export async function importPlayFile(file: Blob, name = 'The play file'): Promise<string> {
  checkPlayFileSize(name, file.size);
  const { replay, video } = readPlayFile(name, new Uint8Array(await file.arrayBuffer()));
  const here = await loadPlay(replay.id);
  const isNewer = !here || (replay.review?.at ?? 0) > (here.replay.review?.at ?? 0);
  const clip = video && { blob: new Blob([video.bytes], { type: 'video/mp4' }), startS: video.startS };
  // A play from another table belongs to no game here.
  const kept = isNewer ? { ...replay, gameId: here?.replay.gameId } : here.replay;
  await storePlay({ replay: kept, video: here?.video ? undefined : clip }, { disputed: true });
  return replay.id;
}
