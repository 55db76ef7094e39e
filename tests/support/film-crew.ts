import { filmDownsOf } from '../../src/engine/film/downs';
import { Coach } from '../rules/football/coach';
import { freshGame } from './tapped-game';

/** A coach whose every run of the board is recorded. */
class FilmCrew extends Coach {
  get downs() {
    return filmDownsOf(this.game);
  }
  ends(kind, own = 50, seen = {}) {
    const answer = { report: { kind, spotYard: this.yard(own), ...seen } };
    const evidence = `run-${this.game.log.entries.length}`;
    return this.send({ type: 'answer', prompt: 'watch', answer, by: 'camera', evidence });
  }
  passTo(own: number) {
    return this.tap('pass')
      .ends('may-pass')

      .tap('complete')
      .ends(own >= 100 ? 'touchdown' : 'tackle', own);
  }
}

/** First and 10 for the Hawks at their own 25, going right. */
export const filmedFullGame = async (header = {}) =>
  new FilmCrew(await freshGame({ rulebook: 'toepro', ...header }))
    .flip('toss', 'heads')
    .choose('choose', 'receive')
    .choose('choose', 'left')
    .tap('kick-off')
    .tap('touchback');
