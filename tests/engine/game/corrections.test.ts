import { describe, expect, it } from 'vitest';
import { previewOf } from '../../../src/engine/game/preview';
import { isCall, playByPlayCsv } from '../../../src/engine/game/sheets';
import { callView } from '../../../src/engine/game/view';
import { secondsLeft } from '../../../src/rules/core';
import { Coach } from '../../rules/football/coach';

const tudor = async (options = {}) =>
  (await Coach.of('tudor-2017', options))
    .flip('toss', 'heads')
    .choose('choose', 'offense')
    .choose('direction', 'right');
const kickedOff = async (options = {}) =>
  (await Coach.of('toepro', options))
    .flip('toss', 'heads')
    .choose('choose', 'receive')
    .choose('choose', 'left')
    .tap('kick-off');
/** First and 10 for the Hawks at their own 25. */
const toepro = async (options = {}) => (await kickedOff(options)).tap('touchback');

const idOf = ({ view }, start) => view.playByPlay.find(({ text }) => text.startsWith(start)).id;
const ending = (coach, start, kind, spotYard) =>
  ({ type: 'overrule', target: idOf(coach, start), answer: { report: { kind, spotYard } } }) as const;
const sheet = ({ view }) =>
  view.playByPlay
    .filter((line) => isCall(line) && line.play)
    .map(
      ({ situation, text, status }) => `${status === 'stands' ? '' : `(${status}) `}${situation.slice(0, 6)}: ${text}`,
    );
const clock = (coach) => secondsLeft(coach.board.timers[0], coach.now);

const fourPlays = async () =>
  (await tudor())
    .tap('pass')
    .ends('sack', 70)
    .runTo(80)
    .runTo(90)
    .tap('pass')
    .ends('may-pass')
    .tap('target')
    .tap('complete')
    .ends('touchdown', 100);

describe('a correction of an earlier down', () => {
  it('asks how that down ended, and keeps the later ones in theirs', async () => {
    const coach = await fourPlays();
    coach.send(ending(coach, 'Sacked', 'may-pass', 75)).send({ type: 'settle', keep: true });
    expect([coach.situation, coach.offered[0]]).toEqual(['Play 1 of 4 at the Bears 25', 'target']);
    expect(coach.view.suspended.question).toBe('3 later plays are kept on hold until this play is over.');
    coach.tap('target').tap('incomplete');
    expect(sheet(coach)).toEqual([
      'Play 1: The quarterback may pass',
      'Play 1: Incomplete',
      'Play 2: Tackled at the 20, gain of 5',
      'Play 3: Tackled at the 10, gain of 10',
      'Play 4: The quarterback may pass',
      'Play 4: Complete',
      'Play 4: Touchdown: 10-yard pass',
    ]);
    expect([coach.board.score, coach.view.playByPlay.at(-1).score, coach.view.suspended]).toEqual([
      [6, 0],
      [6, 0],
      undefined,
    ]);
  });

  it('does not merge two downs when a tackle is waved off', async () => {
    const coach = (await tudor()).runTo(80).runTo(90);
    coach.send({ type: 'wave-off', target: idOf(coach, 'Tackled at the 20'), later: 'keep' });
    expect(coach.situation).toMatch(/^Play 1/);
    expect(sheet(coach.ends('tackle', 84))).toEqual([
      'Play 1: Still running at the 20',
      'Play 1: Tackled at the 16, gain of 9',
      'Play 2: Tackled at the 10, gain of 6',
    ]);
  });

  it('has a play that is waved off whole played again, with the next in its place', async () => {
    const coach = (await tudor()).runTo(80).runTo(90);
    coach.send({ type: 'wave-off', target: idOf(coach, 'Run'), later: 'keep' }).runTo(78);
    expect(sheet(coach)).toEqual([
      '(struck) Play 1: Tackled at the 20, gain of 5',
      'Play 1: Tackled at the 22, gain of 3',
      'Play 2: Tackled at the 10, gain of 12',
    ]);
  });

  it('strikes out the try of an overturned touchdown only when told to, and keeps the play after it', async () => {
    const coach = (await tudor()).runTo(100).runTo(100).runTo(80);
    coach.send(ending(coach, 'Touchdown', 'tackle', 77));
    expect(coach.view.suspended).toMatchObject({
      canKeep: true,
      question: expect.stringContaining('strikes out "Touchdown'),
    });
    coach.send({ type: 'settle', keep: true });
    expect([coach.situation, coach.board.score]).toEqual(['Play 3 of 4 at the Bears 20', [0, 0]]);
  });

  it('never skips the other team’s drive to reach a later one of the same team', async () => {
    const coach = (await toepro({ quarter: '15-plays' }))
      .runTo(100)
      .tap('try-for-2')
      .runTo(100)
      .tap('kick-off')
      .tap('touchback');
    coach.runTo(25).runTo(25).runTo(25).runTo(25).runTo(80);
    coach.send({ ...ending(coach, 'Touchdown', 'tackle', 60), later: 'keep' });
    expect([coach.situation, coach.view.suspended.canKeep]).toEqual(['1st & 10 at the Bears 40', false]);
    expect(coach.game.fold.struck).toEqual([]);
  });

  it('does not hand a late flag to the down before', async () => {
    const coach = (await toepro()).runTo(28).tap('pass').ends('sack', 20).tap('late-offensive-holding').tap('accept');
    coach.send({ type: 'wave-off', target: idOf(coach, 'Pass play'), later: 'keep' });
    expect(coach.situation).toBe('2nd & 7 at the Hawks 28');
  });

  it('says first what will change, and changes nothing', async () => {
    const coach = await fourPlays();
    const changes = (command) => previewOf(coach.game, command, 0).changes;
    expect(changes(ending(coach, 'Sacked', 'may-pass', 75))).toEqual([
      '"Sacked at the 30, loss of 5" becomes "The quarterback may pass".',
      'The game goes back to: Play 1 of 4 at the Bears 25.',
      '3 later plays are kept on hold until this play is over.',
    ]);
    expect(changes(ending(coach, 'Sacked', 'sack', 72))).toEqual([
      '"Sacked at the 30, loss of 5" becomes "Sacked at the 28, loss of 3".',
      '"Tackled at the 20, gain of 10" becomes "Tackled at the 20, gain of 8".',
    ]);
    expect(changes({ type: 'overrule', target: idOf(coach, 'Complete'), prompt: 'incomplete', answer: {} })).toEqual([
      '"Complete" becomes "Incomplete. Bears take over".',
      'Struck out: "Touchdown: 10-yard pass".',
      'The score goes from 6–0 to 0–0.',
      'Next: Play 1 of 4 at the Hawks 25.',
    ]);
    expect(coach.board.score).toEqual([6, 0]);
  });

  it('is taken back by Undo, one answer at a time', async () => {
    const coach = await fourPlays();
    const before = coach.view;
    coach
      .send(ending(coach, 'Sacked', 'may-pass', 75))
      .tap('throw-away')
      .send({ type: 'undo' });
    expect(coach.view.suspended.count).toBe(9);
    expect(coach.send({ type: 'undo' }).view).toEqual({ ...before, revision: before.revision + 4 });
  });
});

describe('a call by button', () => {
  it('changes to another: an early kick that was no good keeps its place, and the sheet ends on the score', async () => {
    const coach = (await toepro()).runTo(100).tap('try-for-1').tap('field-goal').ends('kick-away').tap('no-good');
    coach.tap('kick-off').tap('touchback').runTo(30);
    const target = idOf(coach, 'The kick is no good');
    expect(callView(coach.game, target).instead.map(({ label }) => label)).toEqual(['Good', 'Blocked']);
    coach.send({ type: 'overrule', target, prompt: 'good', answer: {} });
    expect(coach.view.playByPlay.at(-1)).toMatchObject({ text: 'Tackled at the 30, gain of 5', score: [7, 0] });
  });

  it('is listed in its own down when it is waved off and called again', async () => {
    const coach = (await tudor()).tap('pass').ends('may-pass').tap('target').tap('incomplete').runTo(100);
    coach
      .send({ type: 'wave-off', target: idOf(coach, 'Incomplete') })
      .tap('complete')
      .ends('tackle', 85);
    expect(sheet(coach).slice(1)).toEqual([
      '(struck) Play 1: Incomplete',
      'Play 1: Complete',
      'Play 1: Tackled at the 15, gain of 10',
      'Play 2: Touchdown: 15-yard run',
    ]);
  });
});

describe('the latest call', () => {
  it.each([
    [tudor, 'forward-progress', 'Play 2 of 4 at the Bears 10'],
    [toepro, 'dead-ball', '1st & goal at the Bears 10'],
  ])('is waved off where the carrier stands', async (start, downHere, situation) => {
    const coach = (await start()).runTo(90);
    coach.send({ type: 'wave-off', target: coach.view.lastCall.id });
    expect(coach.prompt(downHere).detail).toMatch(/at the 10$/);
    expect(coach.tap(downHere).situation).toBe(situation);
  });

  it('keeps a flag from the snap when it is waved off', async () => {
    const fouls = [{ kind: 'offside', bases: [], side: 'defense' }];
    const coach = (await toepro({ formation: 'enforce' })).tap('run').ends('tackle', 30, { fouls });
    coach.send({ type: 'wave-off', target: coach.view.lastCall.id }).ends('tackle', 32);
    expect(coach.board.instruction).toBe('Flag: Offside, Bears.');
  });

  it('has Undo name the spot that a second re-spot replaced', async () => {
    const coach = (await tudor()).runTo(80);
    coach.send(ending(coach, 'Tackled', 'tackle', 82)).send(ending(coach, 'Tackled', 'tackle', 85));
    expect(coach.view.undo).toBe('The overrule of "Tackled at the 18, gain of 7"');
  });

  it('shows the note of its latest verdict', async () => {
    const coach = (await tudor()).runTo(80);
    const verdict = (note) => ({ type: 'review', target: coach.view.lastCall.id, open: false, note });
    expect(coach.send(verdict('Stands')).send(verdict('Confirmed')).view.lastCall.review.note).toBe('Confirmed');
  });
});

describe('the clock', () => {
  it('stands still during a review, and runs on after it', async () => {
    const coach = (await tudor()).wait(100).runTo(80);
    const target = coach.view.lastCall.id;
    expect(clock(coach.send({ type: 'review', target, open: true }).wait(2000))).toBe(1100);
    expect(clock(coach.send({ type: 'review', target, open: false }).wait(30))).toBe(1070);
    expect(clock(coach.tap('stop-clock').wait(30))).toBe(1070);
  });

  it('runs again if play goes on with the review left open', async () => {
    const coach = (await tudor()).runTo(80);
    coach.send({ type: 'review', target: coach.view.lastCall.id, open: true }).wait(500);
    expect(clock(coach.tap('run').wait(10))).toBe(1190);
  });

  it('does not run out on a down that is finished an hour later', async () => {
    const coach = (await toepro({ quarter: '15-minutes' })).runTo(28).wait(60).runTo(31).wait(60);
    coach
      .send({ type: 'wave-off', target: idOf(coach, 'Tackled') })
      .wait(3600)
      .ends('tackle', 29);
    expect([coach.board.period, coach.situation, clock(coach)]).toEqual([
      '1st quarter',
      '3rd & 4 at the Hawks 31',
      780,
    ]);
  });

  it('gets back the time of plays that are dropped', async () => {
    const coach = (await tudor()).wait(100).runTo(100).wait(200).runTo(100).wait(50);
    expect(clock(coach.send({ ...ending(coach, 'Touchdown', 'tackle', 90), later: 'drop' }))).toBe(1100);
  });
});

describe('the sheet', () => {
  it('says what each play was', async () => {
    const coach = (await toepro())
      .tap('punt')
      .ends('kick-away')
      .tap('caught')
      .ends('tackle', 75)
      .pick('run', '#22')
      .ends('touchdown', 100);
    expect(
      coach.view.playByPlay
        .filter(isCall)
        .slice(1)
        .map(({ play, text }) => [play, text]),
    ).toEqual([
      ['Kickoff', 'Touchback, out to the 25. Hawks ball'],
      ['Punt', 'The rush is over: kick away'],
      ['Punt return', 'Tackled at the 25. Bears ball'],
      ['Run', 'Touchdown: 75-yard run by #22'],
    ]);
    expect(playByPlayCsv(coach.view)).toContain('Punt return');
  });

  it('gives return yards only where the catch was seen or marked', async () => {
    const intercepted = async (player) =>
      (await tudor({ interception: 'return' }))
        .tap('pass')
        .ends('may-pass')
        .tap('target')
        .tap('intercepted', { player })
        .ends('live', 60)
        .ends('tackle', 45);
    expect((await intercepted({})).figure('Return yards')).toEqual([0, 'Not measured']);
    expect((await intercepted({ id: 'd', frontYard: 85 })).figure('Return yards')).toEqual([0, 40]);
    const thrown = (await toepro()).tap('pass').ends('may-pass').tap('intercepted').ends('tackle', 45);
    expect([thrown.figure('Returns'), thrown.figure('Return yards')]).toEqual([
      [0, 1],
      [0, 'Not measured'],
    ]);
    expect((await kickedOff()).tap('caught').ends('tackle', 70).figure('Return yards')).toEqual(['Not measured', 0]);
  });

  it('names a declined flag, and shows no next down until it is', async () => {
    const coach = (await toepro()).tap('run').tap('offensive-holding').ends('tackle', 22);
    expect([coach.situation, coach.board.downs]).toEqual(['Flag on the play', undefined]);
    expect(coach.tap('decline').said).toBe('Offensive holding, Hawks: declined, and the play stands');
  });

  it('takes a flag on the game’s last play', async () => {
    const coach = (await toepro()).runTo(100).tap('try-for-2').runTo(98);
    while (!coach.board.result) {
      const { id, choices } = coach.view.prompts.find(({ next }) => next);
      if (coach.offered.includes('run')) coach.runTo(coach.yard(coach.view.diagram.scrimmageYard));
      else if (choices) coach.choose(id, choices[0].id);
      else coach.tap(coach.offered.includes('touchback') ? 'touchback' : id);
    }
    expect(coach.tap('late-defensive-holding').board.result).toBeUndefined();
    expect([coach.tap('accept').board.period, coach.fact('Plays left')]).toEqual(['4th quarter', '1']);
  });

  it('cites the field goal’s rule for a field goal', async () => {
    const coach = (await toepro()).runTo(70).tap('field-goal').ends('kick-away');
    expect(coach.view.lastCall.ruleText.title).toBe('Field goal and try');
    expect(coach.tap('blocked').view.lastCall.ruleText.title).toBe('Field goal and try');
  });
});
