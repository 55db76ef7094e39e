// Runs in the page, after the test camera. Gives Chromium the habits of Safari on an iPad.
const RealFrame = VideoFrame;
const rotationOf = Object.getOwnPropertyDescriptor(RealFrame.prototype, 'rotation')!.get!;

const ipad = {
  /** How far the screen is turned from the camera's sensor, clockwise. */
  rotation: 0,
  wakeLocks: [] as { released: boolean }[],
  refusesWakeLock: false,
};

// The video that is shown is turned. A frame taken from it is not, and does not say so.
delete globalThis.MediaStreamTrackProcessor;
delete RealFrame.prototype.rotation;
delete RealFrame.prototype.flip;

function turned(frame: VideoFrame, rotation: number): VideoFrame {
  const result = new RealFrame(frame, { rotation });
  frame.close();
  return result;
}

const { write } = WritableStreamDefaultWriter.prototype;
WritableStreamDefaultWriter.prototype.write = function (chunk) {
  return write.call(this, chunk instanceof RealFrame ? turned(chunk, ipad.rotation) : chunk);
};
globalThis.VideoFrame = new Proxy(RealFrame, {
  construct(_, [source, init]) {
    const frame = new RealFrame(source, init);
    return source instanceof HTMLVideoElement ? turned(frame, 360 - rotationOf.call(frame)) : frame;
  },
});

// The voice and the wake lock are refused until each has been used once inside a gesture.
const isInGesture = () => event?.isTrusted && ['click', 'keydown', 'touchend'].includes(event.type);
const speak = speechSynthesis.speak.bind(speechSynthesis);
let maySpeak = false;
speechSynthesis.speak = (utterance) => {
  maySpeak ||= isInGesture();
  if (maySpeak) speak(utterance);
};

let mayLock = false;
navigator.wakeLock.request = async () => {
  mayLock ||= isInGesture();
  if (!mayLock || ipad.refusesWakeLock) throw new DOMException('Permission was denied', 'NotAllowedError');
  const lock = Object.assign(new EventTarget(), {
    released: false,
    async release() {
      lock.released = true;
      lock.dispatchEvent(new Event('release'));
    },
  });
  ipad.wakeLocks.push(lock);
  return lock;
};

Object.assign(globalThis, { ipad });
