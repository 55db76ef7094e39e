import { describe, expect, it, vi } from 'vitest';
import { CutShort } from '../../../src/engine/review/cut-off';
import { refereeVideo } from '../../../src/engine/review/referee-video';
import { isFromSamePlace } from '../../../src/vision/calibration/landmark';
import { scanVideo } from '../../../src/engine/review/scan-video';
import { range } from '../../../src/geometry';
import { refusal } from '../../../src/vision/calibration/refusal';
import { i420Bytes, yuvPicture } from '../../../src/vision/image/picture';

const SIDE = 64;
const play = { rulebook: 'tudor-2017', scrimmageYard: 35, attack: 'right', call: 'run', holder: { id: 'o1' } };

/** Stripes of one width, at a share of their full contrast. */
function striped(width: number, light = 1) {
  const data = new Uint8Array(i420Bytes(SIDE, SIDE)).map((_, at) => 16 + light * (at % (2 * width) < width ? 150 : 50));
  return yuvPicture(data, SIDE, SIDE);
}
const [BLACK, TITLE, BOARD] = [striped(1, 0), striped(8), striped(2)];
const FADE = range(1, 11).map((step) => striped(2, step / 12));
const held = (picture, seconds: number) => range(1, 30 * seconds).map(() => picture);

async function* filmed(pictures, ending?: Error) {
  yield* pictures.map((picture, index) => ({ picture, time: index / 30 }));
  if (ending) throw ending;
}

/** It finds the field in `BOARD` alone, and the board runs between two times. */
function refereeOf([snapTime, stopTime]: number[], otherwise = (_time: number) => refusal('no-field')) {
  const see = vi.fn((picture, time) => {
    const isRunning = picture === BOARD && time > snapTime && time < stopTime;
    const calibration = picture === BOARD ? { status: 'ready' } : otherwise(time);
    const activity = isRunning ? 'running' : 'still';
    return { time, calibration, activity, snapTime: isRunning ? snapTime : undefined, bases: [], events: [] };
  });
  return { see, command: vi.fn(() => []), phase: () => 'live' };
}

const linesAt = (...columns: number[]) => ({
  stepYards: 5,
  lines: columns.map((x) => ({ ends: [0, 100].map((y) => [x, y]) })),
});

describe('listing the plays of a recording', () => {
  const scan = (referee, pictures, ending?) =>
    scanVideo(referee, filmed(pictures, ending), { measurements: {} }, () => {});

  it.each([
    ['one black frame', [BLACK]],
    ['a fade', [BLACK, ...FADE]],
    ['nine seconds of black', held(BLACK, 9)],
    ['a long title, and a fade', [...held(TITLE, 17), BLACK, ...FADE]],
  ])('finds a snap that comes 0.2 s after %s', async (_, opening) => {
    const startS = opening.length / 30;
    const referee = refereeOf([startS + 0.2, startS + 1.2]);
    const { runs } = await scan(referee, [...opening, ...held(BOARD, 2)]);
    expect(runs).toEqual([{ from: expect.closeTo(startS, 1), to: expect.closeTo(startS + 1.2, 1) }]);
    expect(referee.see.mock.calls.filter(([picture]) => picture !== BOARD).length).toBeLessThan(25);
  });

  it('keeps a play that the file breaks off in, and says where', async () => {
    const { runs, brokenAt } = await scan(refereeOf([0.2, 9]), held(BOARD, 2), new CutShort('game.mp4'));
    expect([runs.length, brokenAt]).toEqual([1, 59 / 30]);
  });

  it('says where the field was out of view for long enough to hide a play', async () => {
    const pictures = [BLACK, ...held(BOARD, 1), ...held(TITLE, 3), ...held(BOARD, 1)];
    const { unseen } = await scan(refereeOf([9, 9]), pictures);
    expect(unseen).toEqual([{ from: expect.closeTo(1, 1), to: expect.closeTo(4, 1) }]);
  });
});

describe('refereeing a recording', () => {
  it('shows the referee nothing of a fade', async () => {
    const referee = refereeOf([9, 9]);
    await refereeVideo(referee, filmed([BLACK, ...FADE, ...held(BOARD, 1)]), { play });
    expect(new Set(referee.see.mock.calls.map(([picture]) => picture))).toEqual(new Set([BLACK, BOARD]));
  });

  it('starts afresh when a title ends, and names the line again', async () => {
    const referee = refereeOf([9, 9]);
    const hints = { measurements: {}, landmark: { yard: 30, pixel: [1, 1] } };
    await refereeVideo(referee, filmed([...held(TITLE, 3), ...held(BOARD, 1)]), { play, ...hints });
    const orders = referee.command.mock.calls.map(([{ type }]) => type);
    expect(orders).toEqual(['name-line', 'calibrate', 'name-line', 'stop']);
  });

  it.each([
    ['before the snap', [5, 9], true],
    ['while the board runs', [0.2, 9], true],
    ['after the board has stopped', [0.2, 1], false],
  ])('of a file that breaks off %s', async (_, run, isCutOff) => {
    const referee = refereeOf(run);
    const onCutOff = vi.fn();
    await refereeVideo(referee, filmed(held(BOARD, 2), new CutShort('play.mp4')), { play, onCutOff });
    expect(onCutOff).toHaveBeenCalledOnce();
    expect(referee.command.mock.lastCall[0].cutOff !== undefined).toBe(isCutOff);
  });

  it.each([
    ['the frames agree', 'part-of-field', 0, 3],
    ['an arm may be over an end zone', 'no-goal-lines', 0, 15],
    ['the camera keeps moving', 'part-of-field', 37, 20],
  ])('asks for a line’s name, where %s, after a wait to match', async (_, cause, pace, seconds) => {
    const inView = (time: number) => linesAt(...[0, 50, 100, 150].map((x) => x + pace * time));
    const referee = refereeOf([99, 99], (time) => ({ ...refusal(cause), inView: inView(time) }));
    await expect(refereeVideo(referee, filmed(held(TITLE, 20)), { play })).rejects.toMatchObject({
      refusal: { cause },
    });
    expect(referee.see.mock.lastCall[1]).toBeCloseTo(seconds, 0);
  });
});

it('knows a view again with a line more or less, but not once the camera has moved', () => {
  const others = [linesAt(2, 52, 102, 152), linesAt(50, 100, 150), linesAt(20, 70, 120, 170), linesAt(0, 100, 200)];
  expect(others.map((other) => isFromSamePlace(linesAt(0, 50, 100, 150), other))).toEqual([true, true, false, false]);
});
