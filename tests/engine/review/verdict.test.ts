import { describe, expect, it } from 'vitest';
import { cautionsOn } from '../../../src/engine/review/cautions';
import { findingOf } from '../../../src/engine/review/finding';
import { gapIn } from '../../../src/engine/review/gaps';
import { decidingMoment, nearMisses } from '../../../src/engine/review/moments';
import { gapWordsAt, sceneAt } from '../../../src/engine/review/scene-at';
import { verdictOn } from '../../../src/engine/review/verdict';
import { correctionNotes, playerName } from '../../../src/engine/review/words';
import { isCorrected, withNudge } from '../../../src/rules/football/judge/corrections';
import { trueRecord } from '../../support/plays';

const record = trueRecord('tackle-2');
const [holder, tackler] = record.ruling.bases;
const pair = { id: holder, other: tackler };
const found = (corrections) => findingOf({ record }, corrections);

function atTheCall(finding, call = finding.ruling) {
  const moment = decidingMoment(finding, { ...call, certain: true });
  return verdictOn(finding, call, moment.pair, moment.time).text;
}

/** Two bases that meet at one second, among others who run on unless the board stops. */
function meeting({ runnerAfter, othersAfter = 1 }) {
  const x = (time, after) => 50 * (Math.min(time, 1) + after * Math.max(0, time - 1));
  const frames = Array.from({ length: 45 }, (_, index) => index / 30).map((time) => ({
    time,
    bases: [
      { id: holder, side: 'offense', x: x(time, runnerAfter), y: 0, heading: 0 },
      { id: tackler, side: 'defense', x: 80, y: 0, heading: 180 },
      { id: 'far', side: 'offense', x: x(time, othersAfter), y: 150, heading: 0 },
    ],
  }));
  return { ...record, frames, ruling: { ...record.ruling, time: 1, certain: true } };
}

it('names a defender who ran into the picture, and weighs an ending against him', () => {
  const frames = record.frames.map(({ time, bases }) => ({
    time,
    bases: bases.filter(({ id }) => id !== tackler || time > 0.5),
  }));
  const late = { ...record, frames };
  expect(playerName(late, tackler)).toBe('Incoming defender');
  const ending = { time: record.ruling.time, kind: 'contact', otherId: tackler };
  expect(cautionsOn(findingOf({ record: late }, { ending }), { record: late })).toEqual([]);
});

describe('the verdict', () => {
  it('from a camera too low for contact says so', () => {
    const low = { ...record, tooLowForContact: true, ruling: { ...record.ruling, certain: false } };
    expect(atTheCall(low)).toBe('The camera is too low to judge contact');
  });

  it('on a sure tackle is contact, though its frame alone is too close to tell', () => {
    const { normal } = gapIn(record, sceneAt(record, record.ruling.time).frame, pair);
    const blurred = (base) => ({
      ...base,
      sigmaMm: 0.26,
      x: base.x + (base.id === tackler ? 0.25 * normal.x : 0),
      y: base.y + (base.id === tackler ? 0.25 * normal.y : 0),
    });
    const frames = record.frames.map(({ time, bases }) => ({ time, bases: bases.map(blurred) }));
    const sure = { ...record, frames, ruling: { ...record.ruling, certain: true } };
    const near = frames.filter(({ time }) => Math.abs(time - sure.ruling.time) < 0.15);
    expect(near.map(({ time }) => gapWordsAt(sceneAt(sure, time), pair).verdict)).toContain('Too close to tell');
    for (const { time } of near) expect(verdictOn(sure, sure.ruling, pair, time).text).toMatch(/^Contact: the /);
  });

  it.each([
    [{ runnerAfter: 0 }, 'Contact: the runner was stopped'],
    [{ runnerAfter: 0.5 }, 'Contact: the runner was knocked off his stride'],
    [{ runnerAfter: 1 }, 'Contact: the gap between the bases closed'],
    [{ runnerAfter: 0, othersAfter: 0 }, 'Contact: the gap between the bases closed'],
  ])('gives only a reason that the tracks show: %o', (motion, text) => {
    expect(atTheCall(meeting(motion))).toBe(text);
  });

  it('names the line that was reached', () => {
    const touchdown = trueRecord('touchdown-1');
    expect(atTheCall(touchdown)).toMatch(/^On the line: his base reached the \w+ goal line/);
  });

  it('is no surer than the call, and credits the official with his own', () => {
    expect(atTheCall(record, { ...record.ruling, certain: false })).toBe('Too close to call');
    expect(atTheCall(record, { ...record.ruling, spotYard: 18, certain: true })).toBe('Contact: the official’s call');
    const played = found({ misses: [{ id: tackler, time: record.ruling.time }] });
    expect(verdictOn(played, played.ruling, pair, record.ruling.time).text).toMatch(/^No contact: waved off/);
  });

  it('on a near miss follows the call', () => {
    const brushed = trueRecord('close-miss-1');
    const [miss] = nearMisses(brushed);
    const said = (certain) => verdictOn(brushed, { ...brushed.ruling, certain }, miss.pair, miss.time).text;
    expect([said(true), said(false)]).toEqual(['No tackle: a near miss', 'Too close to call']);
  });
});

describe('a nudged outline', () => {
  const nudges = withNudge({}, tackler, { x: 0.6, y: 0.3, heading: 1 });

  it('gives a gap that is marked, has no error, and stands beside the camera’s', () => {
    const { time } = record.frames[30];
    const measured = gapWordsAt(sceneAt(record, time), pair);
    expect(gapWordsAt(sceneAt(found(nudges), time), pair)).toMatchObject({
      amount: expect.stringMatching(/^[\d.]+ mm by hand$/),
      camera: `The camera measured ${measured.amount}`,
    });
    const other = { id: holder, other: record.frames[0].bases.find(({ id }) => !record.ruling.bases.includes(id)).id };
    expect(gapIn(found(nudges), found(nudges).frames[30], other).cameraMm).toBeUndefined();
  });

  it('is a measurement again once it is back in place', () => {
    expect(isCorrected(withNudge(nudges, tackler, { x: -0.6, y: -0.3, heading: -1 }))).toBe(false);
  });

  it('is listed with every other correction', () => {
    const all = {
      ...nudges,
      holderId: holder,
      misses: [{ id: tackler, time: 1 }],
      ending: { time: 1.2, kind: 'stop' },
    };
    expect(correctionNotes(found(all)).join('; ')).toMatch(
      /^outline of the .+ moved 0\.7 mm and turned 1\.0°; ball given to the .+; contact with the .+ at 1\.000 s waved off; play ended at 1\.200 s$/,
    );
  });
});

describe('a caution', () => {
  const cautions = (corrections) => cautionsOn(found(corrections), { record });
  const ending = (time, kind = 'contact', otherId = tackler) => ({ ending: { time, kind, otherId } });

  it('is given for a tackle between players who are plainly apart, and not for a close one', () => {
    const mm = Math.round(gapIn(record, record.frames[0], pair).value);
    expect(cautions(ending(0))).toEqual([expect.stringContaining(`is ${mm} mm from the`)]);
    expect(cautions({ ending: { time: 0, kind: 'contact' } })).toHaveLength(1);
    expect(cautions(ending(record.ruling.time))).toEqual([]);
  });

  it.each(['touchdown', 'out-of-bounds'])('is given for %s in midfield', (kind) => {
    expect(cautions(ending(1, kind))).toEqual([expect.stringMatching(/mm from the .*line/)]);
  });

  it('is given for a defender with the ball, and not for a teammate', () => {
    expect(cautions({ holderId: tackler })).toEqual([expect.stringMatching(/is on the defense/)]);
    const mate = record.frames[0].bases.find(({ id, side }) => side === 'offense' && id !== holder);
    expect(cautions({ holderId: mate.id })).toEqual([]);
  });
});
