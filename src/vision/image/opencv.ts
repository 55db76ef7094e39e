import type OpenCvModule from '@techstark/opencv-js';

export type OpenCv = typeof OpenCvModule;

/** The package's export is a promise that settles once its WebAssembly is compiled. */
export const loadOpenCv = async (): Promise<OpenCv> => await (await import('@techstark/opencv-js')).default;

type Keep = <T extends { delete(): void }>(object: T) => T;

/** Runs `work`, then frees every OpenCV object that it passed to `keep`: the garbage collector never does. */
export function withMats<Result>(work: (keep: Keep) => Result): Result {
  const kept: { delete(): void }[] = [];
  try {
    return work((object) => {
      kept.push(object);
      return object;
    });
  } finally {
    for (const object of kept) object.delete();
  }
}
