import { describe, expect, it } from 'vitest';
import { filmDownsOf } from '../../../src/engine/film/downs';
import { bigMomentOf, highlightsOf, wholeGameOf } from '../../../src/engine/film/highlights';
import { creditsOf } from '../../../src/engine/game/credits';
import { CREDIT_PROMPT } from '../../../src/engine/game/naming';
import { viewOf } from '../../../src/engine/game/view';
import { sum } from '../../../src/geometry';
import { RULEBOOKS } from '../../../src/rules/rulebooks';
import { shortGame } from '../../rules/football/coach';
import { forRandomGames, playAtRandom } from '../../rules/random-game';
import { filmedFullGame } from '../../support/film-crew';
import { ROSTERED } from '../../support/rosters';
import { freshGame } from '../../support/tapped-game';

const scoreOf = ({ teams }) => teams.map(({ score }) => score);
const idOf = (team: number, number: string) => ROSTERED[team].roster.players.find((p) => p.number === number)!.id;
const filmed = ({ runs }) => runs.length > 0;

describe('a game’s downs', () => {
  it('make one play of a pass and the run after it', async () => {
    const { downs } = (await filmedFullGame()).runTo(28).passTo(50);
    expect(downs.filter(filmed).map(({ situation, runs }) => [situation, runs.length])).toEqual([
      ['1st & 10 at the Hawks 25', 1],
      ['2nd & 7 at the Hawks 28', 2],
    ]);
    expect(downs.slice(-2).map(({ call }) => call.headline)).toEqual(['3-yard run', '22-yard catch']);
    expect(downs.at(-1)!.call.text).toMatch(/^Complete.*gain of 22/);
    expect(downs.at(-1)!.runs.map(({ firstDownYard }) => firstDownYard)).toEqual([35, 35]);
  });

  it('keep the score from before a touchdown apart from the score after it', async () => {
    const touchdown = (await filmedFullGame()).runTo(100).downs.at(-1)!;
    expect([touchdown.runs[0].bug, touchdown.after].map(scoreOf)).toEqual([
      [0, 0],
      [6, 0],
    ]);
    expect(touchdown).toMatchObject({ call: { headline: 'Touchdown' }, scored: { team: 0, points: 6 } });
  });

  it('follow a correction, and leave out what was undone', async () => {
    const crew = (await filmedFullGame()).runTo(100);
    const answer = { report: { kind: 'tackle', spotYard: 30 } };
    crew.send({ type: 'overrule', target: crew.view.lastCall!.id, answer });
    expect(crew.downs.at(-1)).toMatchObject({ scored: undefined, call: { status: 'overturned' } });
    crew.runTo(60).send({ type: 'undo' });
    expect(crew.downs.filter(filmed)).toHaveLength(1);
  });

  it('carry the doubt of a pass’s stop into the whole play', async () => {
    const crew = (await filmedFullGame()).tap('pass').ends('may-pass', 25, { certain: false });
    expect(crew.tap('complete').ends('tackle', 40).downs.at(-1)!.call.status).toBe('too-close');
  });

  it('name the passer, the receiver and the tackler as they are credited', async () => {
    const crew = (await filmedFullGame({ teams: ROSTERED })).passTo(40);
    const names = () => crew.downs.at(-1)!.runs.map((run) => run.names);
    expect(names()).toEqual([{ carrier: '#12 Hawk A' }, {}]);
    for (const [part, number] of [
      ['receiver', '88'],
      ['tackler', '20'],
    ]) {
      const { team, down } = creditsOf(crew.game).findLast((each) => each.part === part)!;
      crew.tap(CREDIT_PROMPT, { team, down, part, player: idOf(team, number) } as never);
    }
    expect(names()).toEqual([{ carrier: '#12 Hawk A' }, { carrier: '#88 Hawk F', tackler: '#20 Bear S' }]);
  });

  it('leave out advice on the line-up', async () => {
    const coach = (await shortGame()).tap('run').ends('tackle', 80, { fouls: [{ kind: 'offside', bases: ['o1'] }] });
    expect(coach.said).toMatch(/gain of 5\. At the snap: offside$/);
    expect(filmDownsOf(coach.game).at(-1)!.call.text).toMatch(/gain of 5$/);
  });

  it('are none in a grid game', async () => {
    const { id } = RULEBOOKS.find(({ surface }) => surface !== 'field')!;
    expect(filmDownsOf(await freshGame({ rulebook: id }))).toEqual([]);
  });

  it.each(RULEBOOKS.filter(({ surface }) => surface === 'field'))('hold each point and run once, in $id', (listing) =>
    forRandomGames(async (seed) => {
      const { game } = await playAtRandom(listing, seed);
      const downs = filmDownsOf(game);
      const points = [0, 1].map((team) => sum(downs.map(({ scored }) => (scored?.team === team ? scored.points : 0))));
      expect(points).toEqual(viewOf(game).scoreboard.score);
      const runs = downs.flatMap((down) => down.runs.map(({ line }) => line.id));
      expect(runs).toEqual([...new Set(runs)]);
    }),
  );
});

describe('the highlights', () => {
  it('are the scores, turnovers, long gains and reviewed calls', async () => {
    const crew = (await filmedFullGame()).runTo(27).runTo(45).runTo(46);
    const target = crew.view.lastCall!.id;
    crew.send({ type: 'review', target, open: true }).send({ type: 'review', target, open: false });
    crew.tap('pass').ends('may-pass').tap('intercepted').ends('tackle', 40).runTo(41).runTo(100);
    expect(highlightsOf(crew.downs, filmed).map(bigMomentOf)).toEqual(['long-gain', 'review', 'turnover', 'score']);
  });

  it('of a quiet game are its three best plays, in order', async () => {
    const { downs } = (await filmedFullGame()).runTo(30).runTo(31).runTo(39).runTo(41).runTo(48);
    expect(highlightsOf(downs, filmed).map(({ advance }) => advance!.yards)).toEqual([5, 8, 7]);
  });

  it('and the whole game keep a score that has no video, and drop a gain that has none', async () => {
    const { downs } = (await filmedFullGame()).runTo(60).runTo(100);
    for (const pick of [highlightsOf, wholeGameOf])
      expect(pick(downs, () => false).map(bigMomentOf)).toEqual(['score']);
  });
});
