import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readGameItem } from '../../../src/engine/formats/game-file';
import { creditsOf } from '../../../src/engine/game/credits';
import { stateOf } from '../../../src/engine/game/fold';
import { openGame } from '../../../src/engine/game/game';
import { CREDIT_PROMPT, LINE_UP_PROMPT } from '../../../src/engine/game/naming';
import { playedGameOf, summaryOf } from '../../../src/engine/game/summary';
import { viewOf } from '../../../src/engine/game/view';
import { playerLineSchema } from '../../../src/engine/stats/player-line';
import { roundTo, sum } from '../../../src/geometry';
import type { Football } from '../../../src/rules/football/game/state';
import { RULEBOOKS } from '../../../src/rules/rulebooks';
import { Coach } from '../../rules/football/coach';
import { randomTable } from '../../rules/random-game';
import { seeded } from '../../rules/random-play';
import { ROSTERED } from '../../support/rosters';
import { after, freshGame, playedOn } from '../../support/tapped-game';

const idOf = (team: number, number: string) => ROSTERED[team].roster.players.find((p) => p.number === number)!.id;
const rowsOf = ({ boxScore }, title: string) => boxScore.find((table) => table.title === title)?.rows ?? [];
const linesOf = (coach: Coach, title: string) => rowsOf(coach.view, title).map((row) => row.join(' '));

async function tudor(teams = ROSTERED as never) {
  const coach = new Coach(await freshGame({ teams, options: { kickedTry: true } }));
  return coach.flip('toss', 'heads').choose('choose', 'offense').choose('direction', 'right');
}

function credit(coach: Coach, part: string, number?: string) {
  const { team, down } = creditsOf(coach.game).findLast((each) => each.part === part)!;
  return coach.tap(CREDIT_PROMPT, { team, down, part, player: number && idOf(team, number) } as never);
}

/** The camera saw #33 carry, with #55 and #56 on defense. */
function seen(coach: Coach, report: object) {
  const rosterIds = { o1: idOf(0, '33'), d1: idOf(1, '55'), d2: idOf(1, '56') };
  const player = { id: 'o1', name: '#33 Hawk C', rosterId: rosterIds.o1 };
  const answer = { report: { kind: 'tackle', spotYard: 80, certain: true, bases: ['o1', 'd1'], ...report }, rosterIds };
  return coach.tap('run', { player }).send({ type: 'answer', prompt: 'watch', by: 'camera', answer });
}

describe('a game kept by taps', () => {
  it('credits the running back, the quarterback and the kicker, and guesses at nobody else', async () => {
    const coach = (await tudor()).runTo(80);
    expect(coach.said).toBe('Run by #22 Hawk B. Tackled at the 20, gain of 5');
    coach.tap('pass').ends('may-pass').tap('target').tap('complete').ends('touchdown', 100);
    coach.tap('field-goal').ends('kick-away').tap('good');
    expect(['Rushing', 'Passing', 'Receiving', 'Defense', 'Kicking'].flatMap((title) => linesOf(coach, title))).toEqual(
      [
        'Hawks #22 Hawk B 1 5 0',
        'Hawks #12 Hawk A 1 1 20 1 0',
        'Hawks Not credited 1 20 1',
        'Bears Not credited 1 0 0',
        'Hawks #3 Hawk W 0 0 1 1 0',
      ],
    );
  });

  it('gives a scramble to the quarterback', async () => {
    const coach = (await tudor()).tap('pass').ends('no-open-receiver').tap('scramble').ends('tackle', 78);
    expect(linesOf(coach, 'Rushing')).toEqual(['Hawks #12 Hawk A 1 3 0']);
  });

  it('goes by a line-up from the down after it is sent in', async () => {
    const [{ roster, ...hawks }, bears] = ROSTERED;
    const heavy = { name: 'Heavy', unit: 'offense', starters: { 'running-back': [idOf(0, '33')] } };
    const coach = await tudor([
      { ...hawks, roster: { ...roster, lineUps: [...roster.lineUps, heavy] } },
      bears,
    ] as never);
    coach.runTo(80).tap(LINE_UP_PROMPT, { team: 0, lineUp: 3 } as never);
    expect(coach.view.undo).toBe('Hawks send in Heavy');
    expect(linesOf(coach.runTo(82), 'Rushing')).toEqual(['Hawks #22 Hawk B 1 5 0', 'Hawks #33 Hawk C 1 2 0']);
  });

  it('counts an extra point once, though a flag has it kicked again', async () => {
    const coach = new Coach(playedOn(await freshGame({ rulebook: 'toepro', teams: ROSTERED }), 4));
    coach.tap('touchback').runTo(100).tap('try-for-1');
    const kick = () => coach.tap('field-goal').ends('kick-away');
    kick().tap('good').tap('late-offensive-holding').tap('accept');
    expect(linesOf(coach, 'Kicking')).toEqual([]);
    expect(rowsOf(kick().tap('no-good').view, 'Kicking').map((row) => row.slice(2))).toEqual([[0, 0, 0, 1, 0]]);
  });
});

describe('a game that the camera calls', () => {
  it('names the carrier and the tackler, and keeps them through a re-spot', async () => {
    const coach = seen(await tudor(), {});
    expect(coach.said).toBe('Run by #33 Hawk C. Tackled by #55 Bear P at the 20, gain of 5');
    const report = { kind: 'tackle', spotYard: 81, bases: ['o1', 'd1'] };
    coach.send({ type: 'overrule', target: coach.view.lastCall!.id, answer: { report } });
    expect(linesOf(coach, 'Defense')).toEqual(['Bears #55 Bear P 1 0 0']);
  });

  it('credits no tackler while the call is in doubt, or when two were there', async () => {
    const coach = seen(await tudor(), { certain: false });
    expect(linesOf(coach, 'Defense')).toEqual(['Bears Not credited 1 0 0']);
    coach.send({ type: 'review', open: false, target: coach.view.lastCall!.id });
    seen(coach, { bases: ['o1', 'd1', 'd2'] });
    expect(linesOf(coach, 'Defense')).toEqual(['Bears #55 Bear P 1 0 0', 'Bears Not credited 1 0 0']);
  });
});

describe('a corrected credit', () => {
  it('rewords the down, leaves the game and its review alone, and can be undone', async () => {
    const coach = seen(await tudor(), {}).wait(5);
    coach.send({ type: 'review', open: true, target: coach.view.lastCall!.id }).wait(5);
    const before = coach.view;
    credit(credit(coach, 'runner', '22'), 'tackler');
    expect(coach.view.playByPlay.slice(-2).map(({ text }) => text)).toEqual([
      'Run by #22 Hawk B',
      'Run by #22 Hawk B. Tackled at the 20, gain of 5',
    ]);
    expect(coach.view).toMatchObject({ scoreboard: before.scoreboard, undo: 'Tackle credited to nobody' });
    expect(coach.view.underReview?.id).toBe(before.underReview!.id);
    coach.send({ type: 'undo' }).send({ type: 'undo' });
    expect(coach.view).toEqual({ ...before, revision: before.revision + 4 });
  });

  it('is refused for a stranger, or for a part that the down does not have', async () => {
    const coach = (await tudor()).runTo(80);
    const { team, down } = creditsOf(coach.game)[0];
    const give = (more) => () => coach.tap(CREDIT_PROMPT, { team, down, part: 'runner', ...more });
    expect(give({ player: idOf(1, '22') })).toThrow('That player is not on the roster of Hawks.');
    expect(give({ part: 'passer' })).toThrow('there is no such credit');
  });

  it('reaches the summary after the final whistle', async () => {
    const playing = playedOn(await freshGame({ teams: ROSTERED }), 6);
    expect(summaryOf(playing).players).toBeUndefined();
    const coach = credit(new Coach(playedOn(playing)), 'tackler', '56');
    expect(playedGameOf(summaryOf(coach.game)).players).toContainEqual({
      team: 1,
      id: idOf(1, '56'),
      number: '56',
      name: 'Bear Q',
      figures: { tackles: 1 },
    });
  });
});

it('leaves a version 1 game at its version until a ruling needs version 2', async () => {
  const game = playedOn(await openGame({ ...(await freshGame()).log, version: 1 }), 5);
  const reviewed = after(game, { type: 'review', open: false, target: 5 });
  expect([(await freshGame()).log.version, game.log.version, reviewed.log.version]).toEqual([3, 1, 2]);
});

const talliesOf = ({ fold }) => (stateOf(fold) as Football).tallies;

function expectToAddUp(view) {
  view.teams.forEach(({ name }, team) => {
    const figure = (label, side = team) => rowsOf(view, 'Teams').find(([first]) => first === label)?.[side + 1] ?? 0;
    const total = (title, column) => {
      const cells = rowsOf(view, title).flatMap((row) => (row[0] === name ? row[column + 2] : []));
      return cells.includes('Not measured') ? 'Not measured' : roundTo(sum(cells), 1) + 0;
    };
    const players = {
      Runs: total('Rushing', 0),
      'Rushing yards': total('Rushing', 1),
      'Passes completed': `${total('Passing', 0)} of ${total('Passing', 1)}`,
      'Passing yards': total('Passing', 2),
      'Interceptions thrown': total('Passing', 4),
      'Field goals': `${total('Kicking', 0)} of ${total('Kicking', 1)}`,
      Punts: total('Kicking', 4),
      Returns: total('Returns', 0),
      'Return yards': total('Returns', 1),
    };
    expect(players).toEqual(Object.fromEntries(Object.keys(players).map((label) => [label, figure(label)])));
    expect([0, 1, 2].map((column) => total('Receiving', column))).toEqual([0, 2, 3].map((c) => total('Passing', c)));
    expect([total('Defense', 1), total('Defense', 2)]).toEqual(
      ['Times sacked', 'Interceptions thrown'].map((label) => figure(label, 1 - team)),
    );
    const sixes = sum([total('Rushing', 2), total('Receiving', 2), total('Returns', 2)] as number[]);
    const kicked = 3 * Number(total('Kicking', 0)) + Number(total('Kicking', 2));
    expect(6 * sixes + kicked).toBeLessThanOrEqual(view.scoreboard.score[team]);
  });
}

it.each(RULEBOOKS.filter(({ surface }) => surface === 'field'))(
  'adds the players of $id up to their teams, through flags, overrules, corrected credits and undo',
  async (listing) => {
    const parts = new Set();
    const check = async (seed: number) => {
      const sitting = await randomTable(listing, seed);
      const random = seeded(seed + 1);
      const oneOf = (list) => list[Math.floor(random() * list.length)];
      let game = await openGame({ ...sitting.game.log, teams: ROSTERED });
      for (let count = 0; count < 120; count++) {
        const { team, down, part } = oneOf(creditsOf(game)) ?? {};
        const isCredit = part !== undefined && random() < 0.1;
        const answer = isCredit && { team, down, part, player: oneOf(ROSTERED[team].roster.players).id };
        const done = sitting.send(
          game,
          answer ? { type: 'answer', prompt: CREDIT_PROMPT, answer } : sitting.command(game),
        );
        if ('refused' in done) {
          expect(isCredit).toBe(false);
          continue;
        }
        if (isCredit)
          expect({ ...done.game.fold, namings: [], latest: '' }).toEqual({ ...game.fold, namings: [], latest: '' });
        const hasChanged = JSON.stringify(creditsOf(done.game)) !== JSON.stringify(creditsOf(game));
        const hasTallied = talliesOf(done.game) !== talliesOf(game);
        game = done.game;
        if (hasChanged || hasTallied) expectToAddUp(viewOf(game));
        for (const each of creditsOf(game)) parts.add(each.part);
      }
      const credits = creditsOf(game);
      expect(new Set(credits.map(({ down, part, team }) => [down, part, team].join())).size).toBe(credits.length);
      const { players, boxScore } = viewOf(await readGameItem(JSON.parse(JSON.stringify(game.log))));
      expect({ players: playerLineSchema.array().parse(players), boxScore }).toEqual({
        players: viewOf(game).players,
        boxScore: viewOf(game).boxScore,
      });
    };
    await fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), check), {
      seed: 17,
      numRuns: Number(process.env.GAMES ?? 10),
    });
    expect(parts.size).toBeGreaterThanOrEqual(5);
  },
);
