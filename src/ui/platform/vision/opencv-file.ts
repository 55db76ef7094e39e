import fileUrl from '@techstark/opencv-js/dist/opencv.js?url';

/**
 * Stands in for the OpenCV.js package in the browser. The file is served as it is, because bundling its 13 MB takes
 * longer than the rest of the build and makes it larger.
 */
export default import(/* @vite-ignore */ fileUrl).then(() => (globalThis as { cv?: unknown }).cv);
