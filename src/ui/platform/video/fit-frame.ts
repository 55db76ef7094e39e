import type { PictureSize } from '../../../geometry';
import { fitPicture, isSameSize } from '../../../vision/image/fit-picture';
import { i420Bytes } from '../../../vision/image/picture';
import { createPictureMaker } from './frame-picture';

/** Returns a function that takes over a frame, and gives it back at this size with square pixels. */
export function createFrameFitter(size: PictureSize): (frame: VideoFrame, pixelAspect: number) => Promise<VideoFrame> {
  const makePicture = createPictureMaker();
  let buffer: Uint8Array | undefined;
  return async (frame, pixelAspect) => {
    if (isSameSize(frame.visibleRect!, size)) return frame;
    const { timestamp } = frame;
    const { matrix, ...colors } = frame.colorSpace.toJSON();
    buffer ??= new Uint8Array(i420Bytes(size.width, size.height));
    fitPicture(await makePicture(frame).finally(() => frame.close()), pixelAspect, size, buffer);
    return new VideoFrame(buffer, {
      format: 'I420',
      codedWidth: size.width,
      codedHeight: size.height,
      timestamp,
      colorSpace: { ...colors, matrix: matrix === 'rgb' ? 'bt709' : matrix, fullRange: false },
    });
  };
}
