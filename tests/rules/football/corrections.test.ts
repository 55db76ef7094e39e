import { describe, expect, it } from 'vitest';
import { gapIn } from '../../../src/engine/review/gaps';
import { reasonFor } from '../../../src/engine/review/words';
import { corrected, endingsOf, isSameCall, withNudge } from '../../../src/rules/football/judge/corrections';
import { judgeRecord } from '../../../src/rules/football/judge/judge';
import { trueRecord } from '../../support/plays';
import { def, filmed, off, sceneOf } from './board';

const tackle = trueRecord('tackle-2');
const [holder, tackler] = tackle.ruling.bases;
const hairline = trueRecord('close-miss-1');

function frontYardAt(record, time) {
  const { x, heading } = record.frames.find((frame) => frame.time >= time).bases.find(({ id }) => id === holder);
  const [along, across] = [Math.cos, Math.sin].map((f) => Math.abs(f((heading * Math.PI) / 180)));
  const reach = (along * record.base.lengthMm + across * record.base.widthMm) / 2;
  return 50 + ((x + (record.play.attack === 'right' ? reach : -reach)) * 100) / record.board.fieldLengthMm;
}

describe("an official's corrections", () => {
  it('change nothing when there are none', () => {
    expect(corrected(tackle, {})).toBe(tackle);
  });

  it('end the play on an earlier frame, at the front of the base', () => {
    const { time } = tackle.frames[15];
    const { ruling, ending } = corrected(tackle, { ending: { time, kind: 'contact', otherId: tackler } });
    expect(ruling).toMatchObject({ kind: 'tackle', bases: [holder, tackler], certain: true });
    // The corners are rounded, and the check's are square.
    expect(Math.abs(ruling.spotYard - frontYardAt(tackle, time))).toBeLessThan(0.3);
    expect(ending.players[holder].frontYard).toBe(ruling.spotYard);
    expect(isSameCall(ruling, tackle.ruling)).toBe(false);
  });

  it('end it later than the camera did, with everyone where they then stood', () => {
    const { time, bases } = tackle.frames.at(-1);
    const { ruling, ending } = corrected(tackle, { ending: { time, kind: 'fallen' } });
    expect(ruling).toMatchObject({ kind: 'fallen', bases: [holder] });
    expect(ruling.time).toBeGreaterThan(tackle.ruling.time);
    for (const { id, y } of bases) expect(ending.players[id].y).toBeCloseTo(y, 2);
  });

  it('let the rulebook name a contact: on a pass it is a sack', () => {
    const pass = trueRecord('pass-1');
    expect(endingsOf(pass).map(({ kind }) => kind)).toContain('past-scrimmage');
    expect(corrected(pass, { ending: { time: 0.5, kind: 'contact' } }).ruling.kind).toBe('sack');
  });

  it('wave off a contact and play on, without changing what was measured', () => {
    const judged = corrected(tackle, { misses: [{ id: tackler, time: tackle.ruling.time }] });
    expect(judged.ruling.bases).not.toContain(tackler);
    expect(judged.ruling.time).toBeGreaterThan(tackle.ruling.time);
    expect(judged.frames).toEqual(tackle.frames);
  });

  it('wave off one meeting only, and move nobody to do it', () => {
    // The defender brushes the holder at 0.3 s, parts from him, and stops him at 1.2 s.
    const gapAt = (time) => Math.max(0, Math.min(40 * Math.abs(time - 0.3), 40 * (1.2 - time)));
    const frames = filmed(1.5, (time) => [off('h', 10 * time, 0), def('d', 10 * time + gapAt(time), 0)]);
    const record = judgeRecord({
      ...sceneOf('tudor-2017'),
      frames: frames.map(([time, ...bases]) => ({ time, bases })),
    });
    expect(record.ruling.time).toBeCloseTo(0.3, 1);
    const misses = [{ id: 'd', time: record.ruling.time }];
    expect(corrected(record, { misses }).ruling).toMatchObject({
      kind: 'tackle',
      bases: ['h', 'd'],
      time: expect.closeTo(1.2, 1),
    });
    const stopped = corrected(record, { misses, ending: { time: 0.3, kind: 'stop' } });
    expect(stopped.ruling.kind).toBe('live');
    expect(stopped.ending.players.d.gapToHolderMm).toBeLessThan(0.5);
  });

  it('name no teammate as the tackler', () => {
    const center = Object.keys(tackle.roles).find((id) => tackle.roles[id] === 'center');
    const { ruling } = corrected(tackle, {
      ending: { time: tackle.frames[15].time, kind: 'contact', otherId: center },
    });
    expect(ruling.bases).toEqual([holder]);
  });

  it('give the camera’s own call when they only repeat it', () => {
    const { time, kind, spotYard } = tackle.ruling;
    const again = corrected(tackle, { ending: { time, kind: 'contact', otherId: tackler } });
    expect(again.ruling).toMatchObject({ kind, time, spotYard: expect.closeTo(spotYard, 2) });
    expect(again.ending.players[tackler]).toEqual(tackle.ending.players[tackler]);
  });

  it('turn a hairline miss into a tackle by a nudge toward the holder', () => {
    const { id } = hairline.play.holder;
    const [closest] = hairline.frames
      .filter(({ time }) => time < hairline.ruling.time - 0.3)
      .flatMap((frame) =>
        frame.bases
          .filter(({ side }) => side === 'defense')
          .map((each) => ({ other: each.id, time: frame.time, ...gapIn(hairline, frame, { id, other: each.id }) })),
      )
      .sort((a, b) => a.value - b.value);
    const step = { x: -0.4 * closest.normal.x, y: -0.4 * closest.normal.y, heading: 0 };
    const { ruling } = corrected(hairline, withNudge(withNudge({}, closest.other, step), closest.other, step));
    expect(ruling.bases).toEqual([id, closest.other]);
    expect(Math.abs(ruling.time - closest.time)).toBeLessThan(0.05);
  });

  it('give the ball to another player, and say so in the reason', () => {
    const center = Object.keys(tackle.roles).find((id) => tackle.roles[id] === 'center');
    const judged = corrected(tackle, { holderId: center });
    expect(judged.ruling.bases[0]).toBe(center);
    expect(reasonFor(judged, { holderId: center })).toBe('The center had the ball.');
  });
});
