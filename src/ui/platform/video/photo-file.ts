import { checkVideoLimits } from '../../../engine/review/video-limits';
import { rgbaPicture, type Picture } from '../../../vision/image/picture';

/** Opens a photo upright, by its EXIF rotation. The bitmap is for showing it; the caller closes that. */
export async function openPhotoFile(file: File): Promise<{ picture: Picture; bitmap: ImageBitmap }> {
  checkVideoLimits(file.name, { bytes: file.size });
  const bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() => {
    throw new Error(`"${file.name}" is damaged, or is not a picture that this browser opens. Choose a JPEG or PNG.`);
  });
  checkVideoLimits(file.name, bitmap);
  return { picture: pictureOfBitmap(bitmap), bitmap };
}

export function pictureOfBitmap(bitmap: ImageBitmap): Picture {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0);
  return rgbaPicture(context.getImageData(0, 0, width, height).data, width, height);
}
