import type { Page } from 'playwright-core';
import { workerNamed } from '../tests/browser/support/camera';
import { madeByFfmpeg } from '../tests/support/ffmpeg';

/**
 * Has the referee's worker run OpenCV.js's ArUco detector, with one threshold window, as each frame arrives: just when
 * the referee would work, and so beside whatever else the frame sets going. It looks at a video's first frame, gray
 * already, with 22 markers of 30 pixels drawn on it. Returns a function that gives each run's milliseconds.
 */
export async function runArucoOnEachFrame(page: Page, video: string): Promise<() => Promise<number[]>> {
  const path = madeByFfmpeg('frame.gray', ['-i', video], '-frames:v 1 -pix_fmt gray -f rawvideo');
  await page.context().route('**/gray-frame', (route) => route.fulfill({ path }));
  const worker = await workerNamed(page, 'referee');
  await worker.evaluate(`(async () => {
    const cv = await self.cv;
    const frame = new cv.Mat(1080, 1920, cv.CV_8UC1);
    frame.data.set(new Uint8Array(await (await fetch('gray-frame')).arrayBuffer()));
    const dictionary = cv.getPredefinedDictionary(cv.DICT_4X4_50);
    const marker = new cv.Mat();
    for (let id = 0; id < 22; id++) {
      const [x, y] = [360 + 110 * (id % 11), 400 + 260 * Math.floor(id / 11)];
      dictionary.generateImageMarker(id, 30, marker, 1);
      frame.roi(new cv.Rect(x - 6, y - 6, 42, 42)).setTo(new cv.Scalar(255));
      marker.copyTo(frame.roi(new cv.Rect(x, y, 30, 30)));
    }
    const settings = new cv.aruco_DetectorParameters();
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 13;
    const detector = new cv.aruco_ArucoDetector(dictionary, settings, new cv.aruco_RefineParameters(10, 3, true));
    const [corners, ids] = [new cv.MatVector(), new cv.Mat()];
    for (let warmUp = 0; warmUp < 5; warmUp++) detector.detectMarkers(frame, corners, ids);
    if (corners.size() < 22) throw new Error('ArUco found only ' + corners.size() + ' of its 22 markers.');
    const obey = onmessage;
    self.arucoMs = [];
    onmessage = (event) => {
      if (event.data.type === 'frame') {
        const startedMs = performance.now();
        detector.detectMarkers(frame, corners, ids);
        arucoMs.push(performance.now() - startedMs);
      }
      obey(event);
    };
  })()`);
  return () => worker.evaluate('arucoMs');
}
