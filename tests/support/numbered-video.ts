import { madeByFfmpeg } from './ffmpeg';

export const BITS = 10;

/** Each frame shows its own index in binary, as ten bars, and frames come at uneven times from 3 s on. */
export const numberedVideo = (name: string, frames: number, encoding: string) =>
  madeByFfmpeg(
    name,
    `-f lavfi -i color=s=${BITS}x2:r=30 -frames:v ${frames}`,
    [
      '-vf',
      `format=gray,geq='255*mod(floor(N/pow(2,X)),2)',scale=160:96:flags=neighbor,settb=1/1000,setpts='N*25+mod(N,3)*7+3000'`,
    ],
    `-fps_mode passthrough -enc_time_base 1/1000 -pix_fmt yuv420p -g 50 ${encoding}`,
  );

export const secondsAt = (index: number) => ((index * 25 + (index % 3) * 7) / 1000).toFixed(3);
