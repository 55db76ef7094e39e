import { describe, expect, it } from 'vitest';
import { previewOf } from '../../../src/engine/game/preview';
import { viewOf } from '../../../src/engine/game/view';
import { RULEBOOKS } from '../../../src/rules/rulebooks';
import { forRandomGames, playAtRandom } from '../../rules/random-game';

/** Each standing entry's down, named by the entry that began it, and worked out afresh from the states. */
function placesOf({ book, fold }) {
  let snap;
  return fold.steps.map(({ entry, prompt, before, state }) => {
    const isInDown = book.isDownUnderWay(before) || prompt.id.startsWith('late-');
    if (!isInDown && book.isDownUnderWay(state)) snap = entry.id;
    const { period, situation } = book.scoreboard(before);
    const play = situation.match(/^(Play \d|Try)/)?.[0];
    return [entry.id, `${period}, ${play}, ${isInDown ? `in down ${snap}` : 'between downs'}`];
  });
}

describe.each(RULEBOOKS)('random corrections of $id', (listing) => {
  it('move no entry to another down, and leave a sheet that is in order and adds up to the score', async () => {
    let held = 0;
    await forRandomGames(async (seed) => {
      const places = new Map();
      await playAtRandom(listing, seed, (before, game) => {
        const moved = placesOf(game).filter(([id, place]) => (places.get(id) ?? place) !== place);
        expect(moved).toEqual([]);
        for (const [id, place] of placesOf(game)) places.set(id, place);
        if (game.log.entries.at(-1).type === 'answer' && before.fold.suspended.length === 0) return;
        held += game.fold.suspended.length;

        const { playByPlay, scoreboard } = viewOf(game);
        const idsThat = (status) => playByPlay.filter((line) => line.status === status).map(({ id }) => id);
        expect(idsThat('stands')).toEqual(game.fold.steps.map(({ entry }) => entry.id));
        expect(idsThat('suspended')).toEqual(game.fold.suspended.map(({ entry }) => entry.id));
        expect(new Set(playByPlay.map(({ id }) => id)).size).toBe(playByPlay.length);
        expect(viewOf(before).playByPlay.filter(({ id }) => !playByPlay.some((line) => line.id === id))).toEqual([]);
        expect(playByPlay.at(-1).score).toEqual(scoreboard.score);
        if (listing.surface === 'field')
          expect(viewOf(game).boxScore[0].rows.map(pointsByPeriod)).toEqual(scoreboard.score);
      });
    });
    expect(held).toBeGreaterThan(0);
  });
});

const pointsByPeriod = (row) => row.slice(1, -1).reduce((total, points) => total + points, 0);

it.each(RULEBOOKS.filter(({ surface }) => surface === 'field'))(
  'warns of whatever a correction of $id strikes out or holds',
  (listing) =>
    forRandomGames(async (seed) => {
      await playAtRandom(listing, seed, (before, after, _, command) => {
        if (after.log.entries.at(-1).type !== 'overrule') return;
        const said = previewOf(before, command, 0).changes.join(' ');
        expect(said.includes('Struck out:')).toBe(after.fold.struck.length > before.fold.struck.length);
        expect(/on hold until|no longer fit/.test(said)).toBe(after.fold.suspended.length > 0);
      });
    }),
);
