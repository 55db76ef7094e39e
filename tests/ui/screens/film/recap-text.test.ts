import { expect, it } from 'vitest';
import { filmDownsOf } from '../../../../src/engine/film/downs';
import { viewOf } from '../../../../src/engine/game/view';
import { recapOf } from '../../../../src/ui/screens/film/recap-text';
import { filmedFullGame } from '../../../support/film-crew';
import { ROSTERED } from '../../../support/rosters';
import { freshGame, playedOn } from '../../../support/tapped-game';

const recap = (game) => recapOf(viewOf(game), filmDownsOf(game));

it('tells the score so far, each touchdown, the turnovers and the best players', async () => {
  const crew = (await filmedFullGame({ teams: ROSTERED })).runTo(45);
  crew.tap('pass').ends('may-pass').tap('intercepted').ends('tackle', 40).runTo(100);
  expect(recap(crew.game)).toMatchInlineSnapshot(`
    [
      "Bears lead Hawks 6–0 in the 1st quarter.",
      "1st quarter, 6 points for Bears. Run by #22 Bear B. Touchdown: 40-yard run.",
      "The longest play was a run of 40 yards by Bears. Hawks had 1 turnover.",
      "For Hawks: #12 Hawk A, 0 of 1, 0 yd; #22 Hawk B, 1 carry, 20 yd.",
      "For Bears: #22 Bear B, 1 carry, 40 yd, 1 TD.",
    ]
  `);
});

it('has no news before the first play', async () => {
  expect(recap(await freshGame({ rulebook: 'toepro' }))).toMatchInlineSnapshot(`
    [
      "Hawks and Bears are tied 0–0 in the 1st quarter.",
    ]
  `);
  expect(recap(await freshGame({}))).toMatchInlineSnapshot(`
    [
      "Hawks and Bears are tied 0–0 in the 1st possession.",
    ]
  `);
});

it('opens a finished game with its result', async () => {
  expect(recap(playedOn(await freshGame({ rulebook: 'toepro' })))).toMatchInlineSnapshot(`
    [
      "Hawks beat Bears 6–0.",
      "2nd quarter, 3 points for Hawks. The kick is good.",
      "4th quarter, 3 points for Hawks. The kick is good.",
      "The longest play was a run of 4 yards by Hawks.",
    ]
  `);
  expect(recap(playedOn(await freshGame({})))).toMatchInlineSnapshot(`
    [
      "Hawks win on yards, 16 to 4. The score was 0–0.",
      "The longest play was a run of 4 yards by Hawks.",
    ]
  `);
});
