import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgePlay } from '../../../src/rules/football/judge/judge';
import { trackedPlay, withBases } from './simulated';

const PLAYS = Array.from({ length: 20 }, (_, index) => {
  const { record } = trackedPlay(7001 + index);
  return { record, ruling: judgePlay(record).ruling };
});
const anyPlay = fc.nat(PLAYS.length - 1);
const share = fc.double({ min: 0, max: 1, noNaN: true });
const holds = (property) => fc.assert(property, { seed: 11, numRuns: 30 });

/** A frame between the snap and the end of the play, more often near the end, where the call is made. */
const frameAt = ({ ruling }, part) => Math.max(1, Math.floor(30 * ruling.time * (1 - part ** 2)));

function expectNoSurer({ ruling }, worse) {
  const { certain } = judgePlay(worse).ruling;
  expect(certain && !ruling.certain).toBe(false);
}

describe('worse evidence never makes a call surer', () => {
  it('is tried on sure calls and on unsure ones', () => {
    const unsure = PLAYS.filter(({ ruling }) => !ruling.certain).length;
    expect(unsure).toBeGreaterThanOrEqual(2);
    expect(unsure).toBeLessThan(PLAYS.length / 3);
  });

  it('when the errors are raised', () => {
    holds(
      fc.property(anyPlay, share, (at, part) => {
        const raised = withBases(PLAYS[at].record, (base) => ({ ...base, sigmaMm: base.sigmaMm * (1 + 5 * part) }));
        expectNoSurer(PLAYS[at], raised);
      }),
    );
  });

  it('when a base is hidden', () => {
    holds(
      fc.property(anyPlay, fc.nat(21), share, fc.integer({ min: 1, max: 20 }), (at, who, part, count) => {
        const { record, ruling } = PLAYS[at];
        const id = ruling.bases[who % 3] ?? record.frames[0].bases[who].id;
        const from = frameAt(PLAYS[at], part);
        const isHidden = (base, index) => base.id === id && index >= from && index < from + count;
        expectNoSurer(
          PLAYS[at],
          withBases(record, (base, index) => (isHidden(base, index) ? { ...base, hidden: true } : base)),
        );
      }),
    );
  });

  it('when frames are dropped', () => {
    holds(
      fc.property(anyPlay, share, fc.integer({ min: 1, max: 8 }), (at, part, count) => {
        const { record } = PLAYS[at];
        const from = Math.min(frameAt(PLAYS[at], part), record.frames.length - count - 1);
        expectNoSurer(PLAYS[at], { ...record, frames: record.frames.toSpliced(from, count) });
      }),
    );
  });

  it('when frames are replaced by repeats of the one before', () => {
    holds(
      fc.property(anyPlay, share, fc.integer({ min: 1, max: 8 }), (at, part, count) => {
        const { record } = PLAYS[at];
        const from = frameAt(PLAYS[at], part);
        const frames = record.frames.map((frame, index) =>
          index > from && index <= from + count ? { ...record.frames[from], time: frame.time } : frame,
        );
        expectNoSurer(PLAYS[at], { ...record, frames });
      }),
    );
  });

  it('and a frame shown twice changes no call', () => {
    for (const { record, ruling } of PLAYS) {
      const frames = record.frames.flatMap((frame) => [frame, { ...frame, time: frame.time + 1 / 60 }]).slice(0, -1);
      const twice = judgePlay({ ...record, frames }).ruling;
      expect(twice).toMatchObject({ kind: ruling.kind, bases: ruling.bases });
      expect(twice.confidence).toBeLessThan(ruling.confidence + 0.005);
      expect(twice.spotYard).toBeCloseTo(ruling.spotYard, 1);
    }
  });
});

it.each([
  ['the holder', 0],
  ['the tackler', 1],
])('is never sure of a contact when %s is hidden in the frame that would show it', (_who, index) => {
  const contacts = PLAYS.filter(({ ruling }) => ruling.certain && ruling.bases.length > 1);
  expect(contacts.length).toBeGreaterThan(5);
  for (const { record, ruling } of contacts) {
    const deciding = record.frames.findIndex(({ time }) => time >= ruling.time);
    const isHidden = (base, frame) => base.id === ruling.bases[index] && frame === deciding;
    const worse = withBases(record, (base, frame) => (isHidden(base, frame) ? { ...base, hidden: true } : base));
    expect(judgePlay(worse).ruling.certain).toBe(false);
  }
});
