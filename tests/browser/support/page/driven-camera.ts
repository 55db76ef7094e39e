// Runs in the page. Stands in for the browser's cameras, and sends each frame only once the referee has seen the one
// before, so that a test gets the same result on a slow machine.
import { openVideoFile, type VideoFile } from '../../../../src/ui/platform/video/video-file';
import { heldScreen, paintedOver, pixelsOfPng, type Hold } from './held-screen';
import { spy } from './worker-spy';

const DEVICES = [
  { kind: 'videoinput', deviceId: 'overhead', label: 'Overhead camera' },
  { kind: 'videoinput', deviceId: 'laptop', label: 'Laptop camera' },
];
const REST_WHILE_HELD_MS = 100;
const LOST_AFTER_MS = 1000;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function toFormat(frame: VideoFrame, format: string, spare?: Uint8Array): Promise<Uint8Array> {
  if (format === 'RGBA') {
    const rgba = new Uint8Array(frame.allocationSize({ format }));
    await frame.copyTo(rgba, { format });
    return rgba;
  }
  const data = spare?.length === frame.allocationSize() ? spare : new Uint8Array(frame.allocationSize());
  const [, cb, cr] = await frame.copyTo(data);
  if (format === 'NV12') {
    const [colors, count] = [data.slice(cb.offset), cr.offset - cb.offset];
    for (let at = 0; at < 2 * count; at++) data[cb.offset + at] = colors[(at >> 1) + (at & 1) * count];
  }
  return data;
}

function stretchToFullRange(data: Uint8Array, lumaBytes: number): void {
  const levels = new Uint8ClampedArray(data.buffer);
  for (let at = 0; at < lumaBytes; at++) levels[at] = ((levels[at] - 16) * 255) / 219;
  for (let at = lumaBytes; at < levels.length; at++) levels[at] = 128 + ((levels[at] - 128) * 255) / 224;
}

class DrivenCamera {
  format = 'I420';
  fullRange = false;
  refusal?: string;
  plugged = new Set(DEVICES.map(({ deviceId }) => deviceId));
  /** The id of each camera that the app has opened. */
  opened: string[] = [];
  constraints = {};
  /** Sends on at this rate whether or not the referee keeps up. */
  freeRunningFps?: number;
  index = -1;
  private target = 0;
  private sentIndex = -1;
  private video?: Promise<VideoFile>;
  private frames?: ReturnType<VideoFile['frames']>;
  private picture: { data: Uint8Array; codedWidth: number; codedHeight: number; colorSpace };
  private track;
  private stalledTrack;
  private covered?: Map<number, number>;

  /** Plays on to a frame, or to the last, and holds it. */
  async playTo(index = Infinity) {
    this.target = Math.min(index, (await this.load()).times.length - 1);
    while (this.sentIndex < this.target) await sleep(20);
  }

  /** Has a screenshot of another device in every frame, until `takeAway`. */
  async holdUp(pngBase64: string, hold: Hold) {
    while (!this.picture) await sleep(20);
    this.covered = heldScreen(await pixelsOfPng(pngBase64), hold, this.picture.codedWidth, this.picture.codedHeight);
  }

  takeAway() {
    this.covered = undefined;
  }

  rewind() {
    this.target = 0;
  }

  stall() {
    this.stalledTrack = this.track;
  }

  unplug(id = 'overhead') {
    this.plugged.delete(id);
    if (this.track?.getSettings().deviceId === id) {
      this.track.stop();
      this.track.dispatchEvent(new Event('ended'));
    }
    navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
  }

  plug(id = 'overhead') {
    this.plugged.add(id);
    navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
  }

  async open({ video: wanted }) {
    if (this.refusal) throw new DOMException('Refused', this.refusal);
    const id = wanted.deviceId?.exact;
    const device = DEVICES.find(({ deviceId }) => this.plugged.has(deviceId) && (!id || deviceId === id));
    if (!device) throw new DOMException('No such camera', id ? 'OverconstrainedError' : 'NotFoundError');
    await this.load();
    this.opened.push(device.deviceId);
    this.constraints = {};
    const track = (this.track = new MediaStreamTrackGenerator({ kind: 'video' }));
    Object.defineProperty(track, 'label', { value: device.label });
    track.getSettings = () => ({ deviceId: device.deviceId, focusDistance: 0.9 });
    track.getCapabilities = () => ({ focusMode: ['manual', 'continuous'], exposureMode: ['manual', 'continuous'] });
    track.applyConstraints = async ({ advanced }) => void Object.assign(this.constraints, ...advanced);
    void this.run(track);
    return new MediaStream([track]);
  }

  private load() {
    return (this.video ??= fetch('/test-camera-clip').then(async (response) => openVideoFile(await response.blob())));
  }

  private async advance(video: VideoFile) {
    if (this.target < this.index) {
      await this.frames?.return(undefined);
      [this.frames, this.index, this.sentIndex] = [undefined, -1, -1];
    }
    if (this.index >= this.target) return;
    const { frame, index } = (await (this.frames ??= video.frames()).next()).value;
    const { width: codedWidth, height: codedHeight } = frame.visibleRect;
    const colorSpace = this.format === 'RGBA' ? undefined : { ...frame.colorSpace.toJSON(), fullRange: this.fullRange };
    const data = await toFormat(frame, this.format, this.picture?.data);
    if (this.fullRange) stretchToFullRange(data, codedWidth * codedHeight);
    this.picture = { data, codedWidth, codedHeight, colorSpace };
    this.index = index;
    frame.close();
  }

  private async run(track) {
    const writer = track.writable.getWriter();
    const video = await this.load();
    const stepUs = Math.round((1e6 * video.times.at(-1)) / (video.times.length - 1));
    for (let timestamp = stepUs; track.readyState === 'live' && track !== this.stalledTrack; timestamp += stepUs) {
      await this.advance(video);
      const [{ data, ...init }, sentBefore, startedMs] = [this.picture, spy.framesSent, performance.now()];
      const bare = { data, width: init.codedWidth, height: init.codedHeight };
      const shown = this.covered ? paintedOver(bare, this.covered, this.format) : data;
      await writer.write(new VideoFrame(shown, { ...init, format: this.format, timestamp })).catch(() => {});
      const isOnItsWay = () => spy.framesSent === sentBefore && performance.now() - startedMs < LOST_AFTER_MS;
      while (!this.freeRunningFps && spy.isReady && (isOnItsWay() || spy.unanswered > 0)) await sleep(2);
      this.sentIndex = this.index;
      if (this.freeRunningFps) await sleep(1000 / this.freeRunningFps);
      else if (this.index >= this.target) await sleep(REST_WHILE_HELD_MS);
    }
  }
}

// With no GPU, painting the live picture takes a quarter of a test's time. Chromium's own fake camera still shows it.
const unpainted = new CSSStyleSheet();
unpainted.replaceSync('[data-board] video { opacity: 0 }');
document.adoptedStyleSheets.push(unpainted);

const testCamera = new DrivenCamera();
Object.assign(globalThis, { testCamera });
if (navigator.mediaDevices) {
  Object.assign(navigator.mediaDevices, {
    getUserMedia: (constraints) => testCamera.open(constraints),
    enumerateDevices: async () => DEVICES.filter(({ deviceId }) => testCamera.plugged.has(deviceId)),
  });
}
