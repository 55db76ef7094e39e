import { expect, it } from 'vitest';
import { Coach } from '../../rules/football/coach';
import { ROSTERED } from '../../support/rosters';
import { freshGame } from '../../support/tapped-game';

const idOf = (team: number, number: string) => ROSTERED[team].roster.players.find((p) => p.number === number)!.id;
const rosterIds = { passer: idOf(0, '12'), wide: idOf(0, '80'), slot: idOf(0, '81'), back: idOf(1, '20') };
const picked = (id: string, name: string) => ({ player: { id, name, rosterId: rosterIds[id] } });
const linesOf = ({ view }: Coach, title: string) =>
  view.boxScore.find((table) => table.title === title)?.rows.map((row) => row.join(' '));

async function started(options) {
  const coach = new Coach(await freshGame({ teams: ROSTERED as never, options }));
  return coach.flip('toss', 'heads').choose('choose', 'offense').choose('direction', 'right');
}

const seen = (coach: Coach, report) =>
  coach.send({
    type: 'answer',
    prompt: 'watch',
    by: 'camera',
    answer: { report: { certain: true, ...report }, rosterIds },
  });

/** A pass by sticks for #80, whose target somebody has reached. */
async function reached(kind: string, first: string, doubt = {}) {
  const coach = (await started({ passing: 'sticks' })).tap('pass', picked('passer', '#12 Hawk A'));
  const wide = { yard: 80, y: 0, noseMm: 15, throwMm: 100, sigmaMm: 4 };
  const throws = { yardMm: 10, sidelineMm: 270, passer: { yard: 70, y: 0 }, to: { wide } };
  seen(coach, { kind: 'may-pass', spotYard: 75, bases: ['passer'], receivers: { wide: 'open' }, throws });
  coach.tap('target', picked('wide', '#80 Hawk D')).tap('stick-target', { yard: 85.3, y: 0 });
  const players = coach.players({ wide: ['offense', 85], slot: ['offense', 85], back: ['defense', 86] });
  return seen(coach, { kind, spotYard: 85.3, bases: [first], players, ...doubt });
}

it.each([
  ['wide', '#80 Hawk D'],
  ['slot', '#81 Hawk E'],
])('credits a stick pass to the passer and to whoever reached the target (%s)', async (first, name) => {
  const coach = seen(await reached('caught', first), { kind: 'tackle', spotYard: 88, bases: [first, 'back'] });
  expect(['Passing', 'Receiving', 'Defense'].flatMap((title) => linesOf(coach, title))).toEqual([
    'Hawks #12 Hawk A 1 1 13 0 0',
    `Hawks ${name} 1 13 0`,
    'Bears #20 Bear S 1 0 0',
  ]);
});

it('credits an interception at the target, unless it is too close to call', async () => {
  const coach = await reached('intercepted', 'back');
  expect(coach.said).toMatch(/Intercepted by #20 Bear S\. Bears take over$/);
  expect(linesOf(coach, 'Defense')).toEqual(['Bears #20 Bear S 0 0 1']);
  const unsure = await reached('intercepted', 'back', { certain: false, doubt: 'Two players arrived together.' });
  expect(linesOf(unsure, 'Defense')).toEqual(['Bears Not credited 0 0 1']);
});

it('credits the tackle of a play that stands after a flag on its formation', async () => {
  const coach = (await started({ formation: 'enforce' })).tap('run', picked('wide', '#80 Hawk D'));
  const fouls = [{ kind: 'offside', bases: ['wide'], side: 'offense' }];
  seen(coach, { kind: 'tackle', spotYard: 73, bases: ['wide', 'back'], fouls });
  expect(linesOf(coach, 'Defense')).toBeUndefined();
  expect(linesOf(coach.tap('decline'), 'Defense')).toEqual(['Bears #20 Bear S 1 0 0']);
});
