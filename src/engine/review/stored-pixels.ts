import type { PictureSize, Pixel } from '../../geometry';
import type { Setup } from '../record/read';

type Tapped = Pick<Setup, 'play' | 'plays' | 'landmark'>;

/** Set-up files and the command line speak of a video's pixels as they are stored. Vision is shown square ones. */
export type Sizes = { readonly stored: PictureSize; readonly shown: PictureSize };

/** The same place in the same picture at another size. */
export const resizedPixel = ([x, y]: Pixel, from: PictureSize, to: PictureSize): Pixel => [
  from.width === to.width ? x : ((x + 0.5) * to.width) / from.width - 0.5,
  from.height === to.height ? y : ((y + 0.5) * to.height) / from.height - 0.5,
];

/** A setup with its taps moved to the same picture at another size. */
export function resizedTaps<Given extends Tapped>(setup: Given, from: PictureSize, to: PictureSize): Given {
  const moved = <Tap extends object>(tap: Tap): Tap =>
    'pixel' in tap ? { ...tap, pixel: resizedPixel(tap.pixel as Pixel, from, to) } : tap;
  const { play, plays, landmark } = setup;
  return {
    ...setup,
    play: play && { ...play, holder: moved(play.holder) },
    plays: plays?.map((each) => ({ ...each, holder: moved(each.holder) })),
    landmark: landmark && moved(landmark),
  };
}
