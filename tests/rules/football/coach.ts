import { execute, newGame, type Game } from '../../../src/engine/game/game';
import { viewOf } from '../../../src/engine/game/view';

const teams = [
  { name: 'Hawks', color: '#aa2222' },
  { name: 'Bears', color: '#2222aa' },
];

/** Plays a game by its prompts. Yards are given from the offense's own goal line. */
export class Coach {
  now = 0;
  constructor(public game: Game) {}

  static async of(rulebook, { needsWinner = false, ...options } = {}) {
    return new Coach(await newGame({ id: 'game', rulebook, teams, options, needsWinner, startedAt: 0 }));
  }

  get view() {
    return viewOf(this.game);
  }
  get board() {
    return this.view.scoreboard;
  }
  get situation() {
    return this.board.situation;
  }
  get offered() {
    return this.view.prompts.map(({ id }) => id);
  }
  get said() {
    return this.view.playByPlay.at(-1).text;
  }
  prompt(id) {
    return this.view.prompts.find((each) => each.id === id);
  }
  fact(label) {
    return this.board.facts.find((each) => each.label === label)?.value;
  }
  timer(label) {
    return this.board.timers.find((each) => each.label === label);
  }
  figure(label) {
    return this.view.boxScore[1].rows.find(([name]) => name === label).slice(1);
  }
  yard(own) {
    return this.view.diagram.attack === 'right' ? own : 100 - own;
  }

  send(command) {
    const result = execute(this.game, command, { now: this.now, random: () => 0 });
    if ('refused' in result) throw new Error(`${JSON.stringify(command)}: ${result.refused} On offer: ${this.offered}`);
    this.game = result.game;
    return this;
  }
  wait(seconds) {
    this.now += 1000 * seconds;
    return this;
  }
  tap(prompt, answer = this.prompt(prompt)?.kind === 'player' ? { player: {} } : undefined) {
    return this.send({ type: 'answer', prompt, answer });
  }
  choose(prompt, choice) {
    return this.tap(prompt, { choice });
  }
  flip(prompt, face) {
    return this.tap(prompt, { face });
  }
  pick(prompt, id) {
    return this.tap(prompt, { player: { id, name: id } });
  }
  mark(prompt, own) {
    return this.tap(prompt, { yard: this.yard(own) });
  }
  /** The board ran, and ended so. */
  ends(kind, own = 50, seen = {}) {
    const report = { kind, spotYard: this.yard(own), ...seen };
    return this.send({ type: 'answer', prompt: 'watch', answer: { report }, by: 'camera' });
  }
  runTo(own, kind = own >= 100 ? 'touchdown' : 'tackle') {
    return this.tap('run').ends(kind, own);
  }
  /** Players as a camera reports them: `{ id: [side, own yard, more] }`. */
  players(list) {
    const entries = Object.entries(list).map(([id, [side, own, more]]) => [
      id,
      { side, name: id, frontYard: this.yard(own), y: 0, ...more },
    ]);
    return Object.fromEntries(entries);
  }
}

/** The Hawks have the ball at the 25, going right. */
export const shortGame = async (options = {}) =>
  (await Coach.of('tudor-2017', options))
    .flip('toss', 'heads')
    .choose('choose', 'offense')
    .choose('direction', 'right');

/** First and 10 for the Hawks at their own 25, going right. */
export const fullGame = async (options = {}) =>
  (await Coach.of('toepro', options))
    .flip('toss', 'heads')
    .choose('choose', 'receive')
    .choose('choose', 'left')
    .tap('kick-off')
    .tap('touchback');
