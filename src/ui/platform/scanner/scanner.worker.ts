import { expose } from 'comlink';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

// Left to itself, the reader fetches its program from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } });

const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;

/** The bytes of each QR code in a picture. */
async function readCodes(bitmap: ImageBitmap): Promise<number[][]> {
  const { width, height } = bitmap;
  Object.assign(context.canvas, { width, height });
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const found = await readBarcodes(context.getImageData(0, 0, width, height), {
    formats: ['QRCode'],
    tryInvert: false,
  });
  return found.map(({ bytes }) => [...bytes]);
}

export type ReadCodes = typeof readCodes;

expose(readCodes);
