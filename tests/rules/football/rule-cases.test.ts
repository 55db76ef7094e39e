import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkRecord } from '../../../src/engine/record/read';
import { judgePlay } from '../../../src/rules/football/judge/judge';

const cases = readFileSync(new URL('../../../fixtures/bench/rule-cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const kinds = (fouls) => [...new Set(fouls.map(({ kind }) => kind))].sort();

function expectJudgement(record, { ruling, receivers, fouls }) {
  const judged = judgePlay(checkRecord(record));
  if (ruling) {
    expect(judged.ruling.kind).toBe(ruling.kind);
    expect(Math.abs(judged.ruling.time - ruling.time)).toBeLessThanOrEqual(0.02);
    expect(Math.abs(judged.ruling.spotYard - ruling.spotYard)).toBeLessThanOrEqual(0.02);
    expect([judged.ruling.bases[0], ...judged.ruling.bases.slice(1).sort()]).toEqual(ruling.bases);
  }
  if (receivers) expect(judged.receivers).toEqual(receivers);
  if (fouls) expect(kinds(judged.fouls)).toEqual(kinds(fouls));
  for (const foul of judged.fouls) expect(foul.remedy).toMatch(/^[A-Z]/);
}

const eachBase = (record, change) => ({
  ...record,
  frames: record.frames.map((frame) => ({ ...frame, bases: frame.bases.map(change) })),
});

describe.each(cases)('$rule: $name', ({ name, record, expect: expected }) => {
  it('is judged as labelled', () => expectJudgement(record, expected));

  it('is judged alike in a mirror', () => {
    const mirrored = eachBase(record, (base) => ({ ...base, y: -base.y, heading: -base.heading }));
    const { ballY } = record.play;
    expectJudgement({ ...mirrored, play: { ...record.play, ballY: ballY && -ballY } }, expected);
  });

  // In these two, a player stands where the formation alone gives it another role.
  if (expected.fouls && !/every depth and split|out of the center's path/.test(name)) {
    it('is judged alike when the roles follow from the formation', () => {
      expectJudgement(
        eachBase(record, (base) => ({ ...base, role: undefined })),
        expected,
      );
    });
  }
});
