import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPlayFile, writePlayFile } from '../../../src/engine/formats/play-file';
import { execute } from '../../../src/engine/game/game';
import { viewOf } from '../../../src/engine/game/view';
import { findingOf } from '../../../src/engine/review/finding';
import { standingRuling } from '../../../src/engine/review/replay';
import { asItStands, commandFor, inGame, lineOfPlay } from '../../../src/engine/review/standing';
import { findingSentence, standingWords } from '../../../src/engine/review/words';
import { CLIP, filmedGame } from '../../support/filmed-game';
import { after } from '../../support/tapped-game';

const { game, record, target, respot, replay } = await filmedGame();
const shown = (now, stored = replay) => asItStands(stored, inGame(lineOfPlay(viewOf(now), CLIP), 5));
const ruled = (verdict, finding = record) => commandFor(target, { verdict, reason: 'Seen.' }, finding);

/** The booth's overturn to an earlier frame, and the replay that it stores. */
function overturn(seconds: number) {
  const ending = { time: record.ruling.time - seconds, kind: 'contact', otherId: record.ruling.bases[1] };
  const finding = findingOf(replay, { ending });
  const review = { verdict: 'overturned', reason: 'Seen.', at: 2, corrections: { ending }, ruling: finding.ruling };
  return { command: ruled('overturned', finding), stored: { ...replay, review }, finding };
}

it('confirms the spot that the table set, and not the camera’s', () => {
  const respotted = after(game, respot(18));
  expect(shown(respotted).review).toMatchObject({ verdict: 'overturned', ruling: { spotYard: 18 } });
  const confirmed = shown(after(respotted, ruled('confirmed')));
  expect(standingRuling(confirmed).spotYard).toBe(18);
  expect(standingWords(confirmed).text).toMatch(/at the 18/);
});

it('counts a finding’s gain from the game’s line, and not from the one that was filmed', () => {
  const line = lineOfPlay(viewOf(game), CLIP);
  expect(findingSentence(record, undefined)).not.toMatch(/gain of 10\.5/);
  expect(findingSentence(record, line)).toMatch(/gain of 10\.5$/);
});

it('has an overturn with its corrections only while the log does', () => {
  const { command, stored, finding } = overturn(0.3);
  const overturned = after(game, command);
  expect(shown(overturned, stored).review).toMatchObject({
    verdict: 'overturned',
    reason: 'Seen.',
    corrections: stored.review.corrections,
    ruling: { spotYard: finding.ruling.spotYard, time: expect.closeTo(finding.ruling.time) },
  });
  const undone = after(overturned, { type: 'undo' });
  expect(shown(undone, stored).review).toBeUndefined();
  expect(shown(after(undone, respot(18)), stored).review.corrections).toEqual({});
  const confirmed = shown(after(undone, ruled('confirmed')), stored);
  expect(confirmed.review.verdict).toBe('confirmed');
  expect(standingRuling(confirmed).spotYard).toBe(record.ruling.spotYard);
});

it('overturns to a run that is still live at the carrier’s own spot', () => {
  const finding = findingOf(replay, { ending: { time: record.ruling.time - 0.3, kind: 'stop' } });
  const { ruling } = shown(after(game, ruled('overturned', finding))).review;
  expect(ruling).toMatchObject({ kind: 'live', spotYard: finding.ruling.spotYard });
});

it('says when a play no longer counts, also in its file', () => {
  const undone = shown(after(game, { type: 'undo' }), overturn(0.3).stored);
  const { replay: read } = readPlayFile('undone', writePlayFile({ replay: undone }));
  expect([read.review, standingWords(read).status]).toEqual([undefined, 'Not in the game']);

  const line = { ...lineOfPlay(viewOf(game), CLIP), status: 'struck', review: { verdict: 'overruled', original: '' } };
  expect(standingWords(asItStands(replay, inGame(line, 5)))).toMatchObject({
    status: 'Struck out',
    headline: 'Waved off',
  });
});

it('tells the log’s story after any rulings and undos, whichever of them this device made', () => {
  const overturns = [overturn(0.2), overturn(0.4)];
  const commands = [...overturns.map(({ command }) => command), respot(18), ruled('confirmed'), ruled('stands')];
  const steps = fc.array(fc.constantFrom(...commands, { type: 'undo' }, { type: 'wave-off', target }), {
    maxLength: 6,
  });
  const stores = fc.constantFrom(replay, ...overturns.map(({ stored }) => stored));
  const agrees = fc.property(steps, stores, (all, stored) => {
    const now = all.reduce((each, command) => execute(each, command, { now: 9, random: () => 0 }).game ?? each, game);
    const line = lineOfPlay(viewOf(now), CLIP);
    const stands = shown(now, stored);
    expect(stands.aside === undefined).toBe(line?.status === 'stands');
    expect(stands.review !== undefined).toBe(line?.review !== undefined);
    expect(shown(now, stands)).toEqual(stands);
    if (line?.status !== 'stands') return;
    expect(standingRuling(stands)).toMatchObject({ kind: line.ending.kind, spotYard: line.ending.spotYard });
    expect(standingWords(stands).text).toBe(line.text);
  });
  fc.assert(agrees, { seed: 15, numRuns: 60 });
});
