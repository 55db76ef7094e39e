import { expect, it } from 'vitest';
import { viewOf } from '../../../../src/engine/game/view';
import { bannerWords } from '../../../../src/ui/components/game/banner-words';
import {
  figureTablesOf,
  scoreByPeriodOf,
  scoringPlaysOf,
  topPlayersOf,
} from '../../../../src/ui/components/game/final-summary';
import { freshGame, nextStep, after, playedOn } from '../../../support/tapped-game';

/** The first snap of a Tudor game ends like this, and the rest is played in the obvious way. */
async function finished(report: { kind: string; spotYard: number }) {
  let game = await freshGame();
  while (!viewOf(game).prompts.some(({ kind }) => kind === 'watch')) game = after(game, nextStep(game));
  const { id } = viewOf(game).prompts.find(({ kind }) => kind === 'watch')!;
  return viewOf(playedOn(after(game, { type: 'answer', prompt: id, answer: { report } })));
}

const game = await finished({ kind: 'touchdown', spotYard: 100 });

it('lists scoring plays that add up to the final score', () => {
  const plays = scoringPlaysOf(game);
  const totals = [0, 1].map((side) => plays.reduce((sum, { team, points }) => sum + (team === side ? points : 0), 0));
  expect(plays[0]).toMatchObject({ points: 6, line: { headline: 'Touchdown' } });
  expect(totals).toEqual(game.scoreboard.score);
  expect(figureTablesOf(game)[0].rows.map(([label]) => label)).toContain('Net yards');
});

it('works out the periods where there is no box score, unless points were scored before the lines at hand', () => {
  const { rows } = scoreByPeriodOf({ ...game, boxScore: [] })!;
  const totals = rows.map((row) => row.slice(1, -1).reduce((sum: number, points) => sum + Number(points), 0));
  expect(totals).toEqual(game.scoreboard.score);
  expect(scoreByPeriodOf({ ...game, boxScore: [], playByPlay: game.playByPlay.slice(-3) })).toBeUndefined();
});

it('names a team’s best in each skill that it used', () => {
  const players = [
    { team: 0, id: 'a', number: '22', figures: { carries: 3, rushingYards: -2 } },
    {
      team: 0,
      id: 'b',
      number: '0',
      name: 'Fullback',
      figures: { carries: 1, rushingYards: -1.5, tackles: 2, sacks: 1 },
    },
    { team: 1, id: 'c', number: '30', figures: { carries: 9, rushingYards: 80, rushingTouchdowns: 2 } },
  ] as const;
  expect(topPlayersOf({ players }, 0)).toEqual([
    { skill: 'Rushing', player: '#0 Fullback', figures: '1 carry, -1.5 yd' },
    { skill: 'Defense', player: '#0 Fullback', figures: '2 tackles, 1 sack' },
  ]);
  expect(topPlayersOf({ players }, 1)).toEqual([
    { skill: 'Rushing', player: '#30', figures: '9 carries, 80 yd, 2 TD' },
  ]);
  expect(topPlayersOf({}, 0)).toEqual([]);
});

it('never puts an unsure call’s likely result in the headline', () => {
  const text = 'Too close to call. Most likely: touchdown';
  expect(bannerWords({ headline: 'Touchdown', text, doubt: 'a defender was hidden' })).toEqual({
    headline: 'Too close to call',
    text: 'Most likely: touchdown',
    doubt: 'A defender was hidden',
  });
});
