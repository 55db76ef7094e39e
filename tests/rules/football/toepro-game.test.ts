import { describe, expect, it } from 'vitest';
import { Coach } from './coach';

/** The Bears are lined up to kick off; the Hawks attack the right end. */
const atKickoff = async (options = {}) =>
  (await Coach.of('toepro', options)).flip('toss', 'heads').choose('choose', 'receive').choose('choose', 'left');
const kicked = async (options) => (await atKickoff(options)).tap('kick-off');
/** First and 10 for the Hawks at their own 25. */
const started = async (options) => (await kicked(options)).tap('touchback');
const punted = async () => (await started()).tap('punt').ends('kick-away');

const ball = ({ board }) => `${['Hawks', 'Bears'][board.possession]}: ${board.situation}`;

function stopped(coach, more = {}) {
  const players = coach.players({
    near: ['offense', 20],
    far: ['offense', 45],
    deep: ['offense', 101],
    free: ['defense', 50],
    held: ['defense', 30, { engaged: true }],
  });
  const receivers = { near: 'behind-quarterback', far: 'open', deep: 'open', shut: 'covered' };
  return coach.pick('pass', 'qb').ends('may-pass', 25, { receivers, players, offers: [], ...more });
}

/** Runs for no gain, taking whatever else is next, until something holds. */
function playUntil(coach, done) {
  while (!done(coach)) {
    const { id, choices } = coach.view.prompts.find(({ next }) => next);
    if (coach.offered.includes('run')) coach.runTo(coach.yard(coach.view.diagram.scrimmageYard));
    else if (choices) coach.choose(id, choices[0].id);
    else coach.tap(coach.offered.includes('touchback') ? 'touchback' : id);
  }
  return coach;
}
const periodIs = (period) => (coach) => coach.board.period === period;

describe('downs', () => {
  it('P-downs: four to gain 10 yards', async () => {
    const coach = (await started()).runTo(28);
    expect(ball(coach)).toBe('Hawks: 2nd & 7 at the Hawks 28');
    expect(coach.runTo(34.8).situation).toBe('3rd & inches at the Hawks 35');
    expect(coach.runTo(35).view.diagram).toMatchObject({ scrimmageYard: 35, firstDownYard: 45 });
    expect(ball(coach.runTo(36).runTo(37).runTo(38).runTo(44))).toBe('Bears: 1st & 10 at the Hawks 44');
    expect(coach.runTo(93).situation).toBe('1st & goal at the Hawks 7');
  });

  it('P-hash: the ball is snapped where it died, stays after an incompletion, and is centered for a try', async () => {
    const coach = (await started()).tap('run').ends('tackle', 30, { ballY: -20 });
    coach.tap('pass').ends('may-pass', 30, { ballY: 25 }).tap('incomplete');
    expect(coach.view.diagram.ball).toEqual({ yard: 30, y: -20 });
    expect(coach.tap('run').prompt('watch').play.ballY).toBe(-20);
    expect(coach.ends('touchdown', 100, { ballY: 25 }).tap('try-for-2').view.diagram.ball).toEqual({ yard: 98, y: 0 });
  });

  it('P-knock: heads plays on and keeps the ground already gained, and tails is a tackle', async () => {
    const broken = async () => (await started()).tap('run').ends('broken-tackle', 33, { furthestYard: 33 });
    expect((await broken()).flip('broken-tackle', 'tails').situation).toBe('2nd & 2 at the Hawks 33');
    expect((await broken()).flip('broken-tackle', 'heads').ends('tackle', 31, { furthestYard: 31 }).situation).toBe(
      '2nd & 2 at the Hawks 33',
    );
  });

  it("P-fumble: goes to the nearest player of the coin's side, who may or may not play on", async () => {
    async function fumbled(face, mate, engaged) {
      const coach = (await started()).pick('run', 'h');
      const players = coach.players({
        h: ['offense', 30],
        mate: ['offense', mate, { gapToHolderMm: 5 }],
        far: ['offense', 10, { gapToHolderMm: 90 }],
        d: ['defense', 33, { gapToHolderMm: 0, engaged }],
      });
      return coach.ends('fumble', 30, { players }).flip('fumble', face);
    }
    expect((await fumbled('heads', 28)).prompt('watch').play.holder.id).toBe('mate');
    expect(ball(await fumbled('heads', 32))).toBe('Hawks: 2nd & 5 at the Hawks 30');
    expect(ball(await fumbled('tails', 28, true))).toBe('Bears: 1st & 10 at the Hawks 30');
    const returned = (await fumbled('tails', 28, false)).ends('tackle', 12);
    expect([ball(returned), returned.figure('Fumbles lost')]).toEqual(['Bears: 1st & 10 at the Hawks 12', [1, 0]]);
  });

  it('P-fumble: a return that is fumbled back is a first down, and can be played by taps', async () => {
    const coach = (await started()).runTo(27, 'fumble').flip('fumble', 'tails').tap('plays-on');
    expect(ball(coach.ends('fumble', 15).flip('fumble', 'heads').tap('dead-ball'))).toBe(
      'Hawks: 1st & 10 at the Hawks 15',
    );
  });

  it('P-safety: two points, and the team scored on kicks from its 20', async () => {
    const coach = (await started()).runTo(0, 'safety');
    expect([coach.board.score, ball(coach)]).toEqual([[0, 2], 'Hawks: Free kick from the Hawks 20']);
    const fouled = (await started()).runTo(3).tap('run').mark('illegal-block', -2).ends('tackle', 20).tap('accept');
    expect(fouled.board.score).toEqual([0, 2]);
  });
});

describe('passes', () => {
  it('P-catch: pass actions go to a named receiver, or to one in the offensive zone', async () => {
    const mayAfter = (coach, id) => stopped(coach).pick('complete', id).view.diagram.hands.offense.may;
    expect(stopped(await started()).prompt('complete').among).toEqual(['near', 'far', 'deep']);
    expect([mayAfter(await started(), 'near'), mayAfter(await started(), 'far')]).toEqual(['adjust', 'nothing']);
    expect(mayAfter((await started()).pick('intend', 'far'), 'far')).toBe('adjust');
    expect(stopped(await started()).pick('complete', 'deep').board.score).toEqual([6, 0]);
  });

  it('P-catch: a free defender intercepts, a lineman costs 5 and the down, and a backward pass is loose', async () => {
    const coach = stopped(await started());
    expect(coach.prompt('intercepted').among).toEqual(['free']);
    expect(ball(new Coach(coach.game).pick('intercepted', 'free').ends('tackle', 40))).toBe(
      'Bears: 1st & 10 at the Hawks 40',
    );
    expect(ball(new Coach(coach.game).pick('intercepted', 'free').ends('safety', 100))).toBe(
      'Bears: 1st & 10 at the Bears 20',
    );
    expect(new Coach(coach.game).tap('hit-lineman').tap('accept').situation).toBe('2nd & 15 at the Hawks 20');
    expect(coach.mark('backward', 15).flip('fumble', 'heads').tap('dead-ball').situation).toBe(
      '2nd & 20 at the Hawks 15',
    );
  });

  it('P-pitch: is offered only when the camera allows it, and only the defense reacts', async () => {
    expect(stopped(await started()).offered).not.toContain('pitch');
    const coach = stopped(await started(), { offers: [{ kind: 'pitch', bases: ['near'] }] }).pick('pitch', 'near');
    expect(coach.view.diagram.hands).toMatchObject({ offense: { may: 'nothing' }, defense: { may: 'adjust' } });
    expect(coach.ends('tackle', 31).figure('Rushing yards')).toEqual([6, 0]);
  });

  it('P-cross: a quarterback who reached the line runs, or pays 5 yards and the down', async () => {
    const coach = (await started()).tap('pass').ends('must-run');
    expect(coach.offered).not.toContain('complete');
    expect(new Coach(coach.game).tap('keep').prompt('watch').play.call).toBe('run');
    expect(coach.tap('threw-anyway').tap('accept').situation).toBe('2nd & 15 at the Hawks 20');
  });

  it('P-downfield: a forward throw with a lineman downfield costs 5 yards, and the down is replayed', async () => {
    const flags = [{ kind: 'ineligible-downfield', bases: ['guard', 'far'] }];
    const thrown = async (id) =>
      stopped(await started(), { flags })
        .pick('complete', id)
        .ends('tackle', 50);
    expect((await thrown('far')).tap('accept').situation).toBe('1st & 15 at the Hawks 20');
    expect((await thrown('near')).situation).toBe('1st & 10 at the 50');
  });

  it('P-beginner: allows three throws and three kicks, and no counts', async () => {
    const coach = (await started({ threeThrows: true, threeKicks: true, noTimers: true })).tap('pass').ends('may-pass');
    expect(coach.board.timers).toEqual([]);
    expect(coach.tap('again').tap('again').offered).not.toContain('again');
    coach.tap('complete').ends('tackle', 70).tap('field-goal').ends('kick-away');
    expect(coach.tap('no-good').tap('no-good').tap('good').board.score).toEqual([3, 0]);
  });
});

describe('kicks', () => {
  it('P-recover: a loose ball is chased for 1 second and then 3, and is the ball of whoever reaches it', async () => {
    const coach = (await kicked()).mark('landed', 80);
    expect(coach.prompt('watch')).toMatchObject({ runSeconds: 1, play: { looseBall: { yard: 20 } } });
    expect(coach.ends('live').prompt('watch').runSeconds).toBe(3);
    const players = coach.players({ k: ['offense', 80], r: ['defense', 84] });
    const reachedBy = (id) => new Coach(coach.game).ends('recovered', 80, { bases: [id], certain: true, players });
    expect(ball(reachedBy('k'))).toBe('Bears: 1st & 10 at the Hawks 20');
    expect(reachedBy('r').prompt('watch').play).toMatchObject({
      holder: { id: 'r' },
      returning: true,
      attack: 'right',
    });
    expect(ball(reachedBy('r').ends('tackle', 66))).toBe('Hawks: 1st & 10 at the Hawks 34');
  });

  it('a touchback comes out to the 25, or by house rule the 20, and is not a play', async () => {
    const coach = await started({ kickoffTouchback: 20 });
    expect([coach.situation, coach.fact('Plays left')]).toEqual(['1st & 10 at the Hawks 20', '15']);
  });

  it('P-kickoff: once both are set, the kickers may pivot two', async () => {
    const coach = (await atKickoff()).tap('kickers-pivot');
    expect(coach.view.diagram).toMatchObject({
      lineUp: { call: 'kickoff' },
      hands: { offense: { may: 'pivot', most: 2 } },
    });
  });

  it('P-badkick: the receivers start 25 yards from the kick, or where the ball died if that is better', async () => {
    expect(ball((await kicked()).mark('out', 85))).toBe('Hawks: 1st & 10 at the Hawks 40');
    expect(ball((await kicked()).mark('landed', 42))).toBe('Hawks: 1st & 10 at the Bears 42');
  });

  it('P-punt: may be downed, bounce out, be shanked, go through or be blocked', async () => {
    expect(ball((await punted()).mark('kickers-touched', 70))).toBe('Bears: 1st & 10 at the Bears 30');
    expect(ball((await punted()).mark('out', 60))).toBe('Bears: 1st & 10 at the Bears 40');
    expect(ball((await punted()).tap('shank'))).toBe('Bears: 1st & 10 at the Hawks 30');
    expect(ball((await punted()).tap('touchback'))).toBe('Bears: 1st & 10 at the Bears 20');
    expect(ball((await punted()).tap('blocked').flip('fumble', 'tails').tap('dead-ball'))).toBe(
      'Bears: 1st & goal at the Hawks 10',
    );
  });

  it('P-fieldgoal: is tried within 50 yards, and a miss goes over at the kick or the 20', async () => {
    const from = async (own) => (await started()).runTo(own).tap('field-goal').ends('kick-away');
    expect((await started()).runTo(49).offered).not.toContain('field-goal');
    expect((await from(60)).tap('good').board).toMatchObject({ score: [3, 0], situation: 'Kickoff from the Hawks 35' });
    expect(ball((await from(70)).tap('no-good'))).toBe('Bears: 1st & 10 at the Bears 38');
    expect(ball((await from(95)).tap('no-good'))).toBe('Bears: 1st & 10 at the Bears 20');
  });

  it('P-touchdown: earns a try for 1 from the 15 or 2 from the 2, which is not counted as a play', async () => {
    const scored = async () => (await started()).runTo(100);
    const kick = (await scored()).tap('try-for-1');
    expect(kick.situation).toBe('Try at the Bears 15');
    expect([kick.tap('field-goal').ends('kick-away').tap('good').board.score, kick.fact('Plays left')]).toEqual([
      [7, 0],
      '14',
    ]);
    expect((await scored()).tap('try-for-2').runTo(100).board.score).toEqual([8, 0]);
    expect((await scored()).tap('try-for-2').runTo(0, 'safety').board).toMatchObject({
      score: [6, 1],
      situation: 'Kickoff from the Hawks 35',
    });
  });

  it('P-fair: one down follows with no time left, and may be a free kick at goal', async () => {
    const coach = playUntil(
      await started({ quarter: '8-plays' }),
      (now) => periodIs('2nd quarter')(now) && now.fact('Plays left') === '1',
    );
    coach.tap('punt').ends('kick-away').mark('fair-catch', 45);
    expect([coach.board.period, coach.fact('Plays left')]).toEqual(['2nd quarter', '0']);
    expect(coach.tap('fair-catch-kick').tap('kick-off').tap('good').situation).toBe('Half time');
    expect(coach.board.score.toSorted()).toEqual([0, 3]);
    expect(ball((await punted()).mark('invalid-fair-catch', 70))).toBe('Bears: 1st & 10 at the Bears 25');
  });
});

describe('penalties', () => {
  it('P-flags: may be accepted or declined, and an accepted one is not a play', async () => {
    const held = async () => (await started()).tap('run').tap('offensive-holding').ends('touchdown', 100);
    const accepted = (await held()).tap('accept');
    expect([accepted.situation, accepted.board.score, accepted.fact('Plays left')]).toEqual([
      '1st & 20 at the Hawks 15',
      [0, 0],
      '15',
    ]);
    expect((await held()).tap('decline').board).toMatchObject({ score: [6, 0], situation: 'Try' });
  });

  it('P-flags: go from the worse spot, stop half way to the goal, offset, and may come after the play', async () => {
    expect(
      (await started()).runTo(45).tap('run').mark('crackback', 40).ends('tackle', 60).tap('accept').situation,
    ).toBe('1st & 30 at the Hawks 25');
    expect((await started()).runTo(8).runTo(9).tap('late-assisting').tap('accept').situation).toBe(
      '2nd & 31 at the Hawks 4',
    );
    expect((await started()).runTo(26).runTo(27).tap('late-defensive-holding').tap('accept').situation).toBe(
      '1st & 10 at the Hawks 31',
    );
    const both = (await started()).tap('run').tap('offensive-holding').tap('defensive-holding').ends('tackle', 40);
    expect(both.tap('offset').situation).toBe('1st & 10 at the Hawks 25');
  });

  it('P-flags: a block on a return takes back its touchdown, and the returners keep the ball', async () => {
    const coach = (await kicked()).tap('caught').mark('illegal-block-on-return', 70).ends('touchdown', 0).tap('accept');
    expect([ball(coach), coach.board.score]).toEqual(['Hawks: 1st & 10 at the Hawks 20', [0, 0]]);
  });

  it('P-offside: a side pays 5 yards once for all that the camera saw in its formation', async () => {
    const fouls = ['spacing', 'offside'].map((kind) => ({ kind, bases: [], side: 'defense' }));
    const coach = (await started({ formation: 'enforce' })).tap('run').ends('tackle', 26, { fouls });
    expect(coach.offered).toEqual(['accept', 'decline']);
    expect([coach.tap('accept').said, coach.situation]).toEqual(['Offside, Bears: 5 yards', '1st & 5 at the Hawks 30']);
  });

  it('P-referee: unsportsmanlike conduct costs 15 yards, and a first down against the defense', async () => {
    expect((await started()).runTo(10).choose('unsportsmanlike', 'defense').situation).toBe('1st & 10 at the Hawks 25');
    expect((await atKickoff()).choose('unsportsmanlike', 'offense').situation).toBe('Kickoff from the Bears 20');
  });

  it('P-timers: the play clock runs through the setting up, and lateness costs 5 yards', async () => {
    const coach = (await started()).wait(20).tap('defense-sets');
    expect(coach.timer('Play')).toMatchObject({ seconds: 40, runningSince: 0, whenUp: 'delay-of-game' });
    expect(coach.timer('Defense')).toMatchObject({ seconds: 10, runningSince: 20_000 });
    expect(coach.choose('delay-of-game', 'offense').situation).toBe('1st & 15 at the Hawks 20');
    expect(coach.timer('Play').runningSince).toBe(20_000);
    expect(
      coach
        .tap('pass')
        .ends('may-pass')
        .board.timers.map(({ seconds }) => seconds),
    ).toEqual([5, 15]);
  });
});

describe('time', () => {
  it('P-toss: the loser chooses for the second half, unless the winner deferred', async () => {
    const atHalf = (coach) => playUntil(coach, periodIs('3rd quarter')).prompt('choose').label;
    expect(atHalf(await started({ quarter: '8-plays' }))).toBe('Bears choose');
    const deferred = (await Coach.of('toepro', { quarter: '8-plays' })).flip('toss', 'heads').choose('choose', 'defer');
    expect(deferred.prompt('choose').label).toBe('Bears choose');
    expect(atHalf(deferred)).toBe('Hawks choose');
  });

  it("P-period: teams change ends, and in a half's last two plays one out of bounds is not counted", async () => {
    const coach = await started({ quarter: '8-plays' });
    for (let own = 26; own < 96; own += 10) coach.runTo(own + 9, 'out-of-bounds');
    expect(coach.runTo(96).board).toMatchObject({ period: '2nd quarter', situation: '2nd & goal at the Bears 4' });
    expect(coach.view.diagram).toMatchObject({ attack: 'left', scrimmageYard: 4 });
    playUntil(coach, (now) => now.fact('Plays left') === '2');
    expect(coach.runTo(50, 'out-of-bounds').fact('Plays left')).toBe('2');
  });

  it('P-period: a clock starts at the snap, runs on after a tackle, and stops for a miss or a time-out', async () => {
    const coach = (await started({ quarter: '8-minutes' })).wait(30).runTo(28).wait(30);
    expect(coach.timer('Clock')).toMatchObject({ seconds: 480, runningSince: 30_000 });
    expect([coach.tap('time-out-1').timer('Clock').seconds, coach.fact('Bears time-outs')]).toEqual([450, '2']);
    expect(coach.tap('pass').wait(10).ends('may-pass').tap('incomplete').wait(99).timer('Clock')).toMatchObject({
      seconds: 440,
    });
    expect(coach.tap('run').wait(441).ends('tackle', 30).board.period).toBe('2nd quarter');
  });

  it('P-overtime: ends once both have had the ball and one leads; a tie stands except in a playoff', async () => {
    const overtime = async (needsWinner) =>
      playUntil(
        await started({ quarter: '8-plays', overtime: 8, needsWinner }),
        (now) => periodIs('Overtime')(now) && now.offered.includes('run'),
      );
    const coach = await overtime(false);
    expect(coach.fact('Hawks time-outs')).toBe('2');
    expect(playUntil(new Coach(coach.game), periodIs('Final')).board.result.winner).toBe(null);
    coach.runTo(100).tap('try-for-2').runTo(97).tap('kick-off').tap('touchback');
    expect(new Coach(coach.game).runTo(100).situation).toBe('Try');
    expect(coach.tap('punt').ends('kick-away').tap('touchback').board.result.text).toBe('Hawks win 6–0');
    expect(playUntil(await overtime(true), (now) => !periodIs('Overtime')(now)).board.period).toBe('Overtime 2');
  });
});
