import { describe, expect, it } from 'vitest';
import { viewOf } from '../../../src/engine/game/view';
import { actionOf, telecastOf } from '../../../src/engine/relay/coverage';
import { lastPlayOf } from '../../../src/engine/relay/last-play';
import { readClientMessage } from '../../../src/engine/relay/messages';
import { RULEBOOKS } from '../../../src/rules/rulebooks';
import { after, freshGame, nextStep, playedOn } from '../../support/tapped-game';
import { SAMPLE_STAGE } from './samples';

const telecast = (game) => telecastOf(game, viewOf(game), game.log.entries.at(-1)?.at ?? 0);

async function atTheSnap() {
  let game = await freshGame();
  while (!viewOf(game).prompts.some(({ kind }) => kind === 'watch')) game = playedOn(game, 1);
  return game;
}

const tackleAt = (spotYard: number, more = {}) => ({ report: { kind: 'tackle', spotYard, ...more } });
const called = async (answer) => after(await atTheSnap(), { type: 'answer', prompt: 'watch', answer });

it.each(RULEBOOKS.map(({ id }) => id))(
  'sends the relay nothing that it refuses or drops in a game of %s',
  async (rulebook) => {
    let game = await freshGame({ rulebook });
    for (let step = 0; step < 250 && !telecast(game).result; step++) {
      const text = JSON.stringify({ type: 'state', game: telecast(game), stage: SAMPLE_STAGE });
      expect(readClientMessage(text)).toEqual(JSON.parse(text));
      game = after(game, nextStep(game));
    }
    expect(telecast(game).field ?? telecast(game).grid).toBeDefined();
  },
);

describe('the call in the news', () => {
  it('goes from too close, to under review, to standing', async () => {
    let game = await called(tackleAt(40, { certain: false, doubt: 'A graze.' }));
    const target = telecast(game).call!.id;
    expect(telecast(game).call).toMatchObject({ status: 'too-close', spotYard: 40, doubt: 'A graze.' });
    game = after(game, { type: 'review', target, open: true });
    expect(telecast(game).call!.status).toBe('under-review');
    game = after(game, { type: 'review', target, open: false });
    expect(telecast(game).call!.status).toBe('stands');
  });

  it('is an older play when that is overturned, until the overrule is undone', async () => {
    const first = await called(tackleAt(40));
    const target = telecast(first).call!.id;
    let game = first;
    while (telecast(game).call!.id === target) game = playedOn(game, 1);
    const latest = telecast(game).call;
    game = after(game, { type: 'overrule', target, answer: tackleAt(41) });
    expect(telecast(game).call).toMatchObject({ id: target, status: 'overturned', spotYard: 41 });
    expect(telecast(after(game, { type: 'undo' })).call).toEqual(latest);
  });
});

const run = (game, answer, evidence?: string) => after(game, { type: 'answer', prompt: 'watch', answer, evidence });

function toNextSnap(start) {
  let game = start;
  while (!viewOf(game).prompts.some(({ kind }) => kind === 'watch')) game = playedOn(game, 1);
  return game;
}

/** A game with downs, at its first snap after the kickoff. */
async function atScrimmage() {
  let game = toNextSnap(await freshGame({ rulebook: 'toepro' }));
  while (!telecast(game).downs) game = toNextSnap(playedOn(game, 1));
  return game;
}

function touchdownIn(game) {
  const { outcomes } = viewOf(game).prompts.find(({ kind }) => kind === 'watch');
  const { spotYard } = outcomes.find(({ id }) => id === 'touchdown');
  return run(game, { report: { kind: 'touchdown', spotYard } });
}

describe('what is news', () => {
  it('is not a touchdown that Undo goes back to, however play goes on', async () => {
    const scored = touchdownIn(await atTheSnap());
    expect(telecast(scored)).toMatchObject({ call: { headline: 'Touchdown' }, news: scored.log.entries.length });
    let game = scored;
    while (telecast(game).call!.headline === 'Touchdown') game = playedOn(game, 1);
    game = after(game, { type: 'undo' });
    expect(telecast(game)).toMatchObject({ call: { headline: 'Touchdown' }, news: null });
    game = playedOn(game, 1);
    expect(telecast(game).news).toBe(game.log.entries.length);
  });

  it('is not the rewound score while later downs are on hold', async () => {
    const first = await called(tackleAt(40));
    const scored = touchdownIn(toNextSnap(first));
    const held = after(scored, { type: 'wave-off', target: telecast(first).call!.id });
    expect(viewOf(held).scoreboard.score).toEqual([0, 0]);
    expect(telecast(held)).toMatchObject({
      teams: telecast(scored).teams,
      situation: 'Under review',
      downs: undefined,
      field: { scrimmageYard: undefined },
      call: { status: 'under-review', headline: '' },
    });
    const dropped = telecast(after(held, { type: 'settle', keep: false }));
    expect(dropped).toMatchObject({ teams: [{ score: 0 }, { score: 0 }], call: { status: 'overturned' } });
  });
});

describe('after an earlier play is waved off', () => {
  async function onHold(snap) {
    const first = run(snap, tackleAt(40));
    const later = run(toNextSnap(first), tackleAt(45));
    return { later, held: after(later, { type: 'wave-off', target: telecast(first).call!.id }) };
  }

  it('airs its new ending as overturned, with the game back where it was', async () => {
    const { later, held } = await onHold(await atTheSnap());
    const ended = telecast(run(toNextSnap(held), tackleAt(42)));
    expect(ended).toMatchObject({ situation: telecast(later).situation, call: { status: 'overturned', spotYard: 42 } });
  });

  it('airs the final score of a game that the correction ends, whatever is left on hold', async () => {
    const played = playedOn(await freshGame());
    const target = viewOf(played)
      .playByPlay.filter(({ ending }) => ending)
      .at(-3)!.id;
    let game = after(played, { type: 'wave-off', target });
    const { attack } = viewOf(game).diagram;
    game = run(game, { report: { kind: 'safety', spotYard: attack === 'right' ? -1 : 101 } });
    expect(viewOf(game).suspended).toBeDefined();
    expect(telecast(game)).toMatchObject({ situation: 'Final', result: viewOf(game).scoreboard.result!.text });
  });

  it('follows a table that plays on and leaves the later downs on hold', async () => {
    let game = touchdownIn(toNextSnap((await onHold(await atScrimmage())).held));
    expect(telecast(game).situation).toBe('Under review');
    game = playedOn(game, 8);
    expect(viewOf(game).suspended).toBeDefined();
    expect(telecast(game).teams.map(({ score }) => score)).toEqual(viewOf(game).scoreboard.score);
  });
});

it('shows no next down and no lines while a flag waits for a decision', async () => {
  let game = await atScrimmage();
  game = run(after(game, { type: 'answer', prompt: 'defensive-holding' }), tackleAt(50));
  expect(telecast(game)).toMatchObject({
    situation: 'Flag on the play',
    downs: undefined,
    field: { firstDownYard: undefined },
  });
});

describe('the play to replay', () => {
  const lastPlay = (game) => lastPlayOf(game, viewOf(game));

  it('is never an earlier one, when the last was called by hand', async () => {
    const snap = await atTheSnap();
    const filmed = run(snap, tackleAt(40), 'film');
    expect([lastPlay(snap), lastPlay(filmed)!.evidence, lastPlay(toNextSnap(filmed))!.evidence]).toEqual([
      undefined,
      'film',
      'film',
    ]);
    expect(lastPlay(run(toNextSnap(filmed), tackleAt(45)))).toEqual({ evidence: undefined });
  });

  it('is never an earlier one, when the last was a kick with no run of the board', async () => {
    let game = touchdownIn(await atScrimmage());
    while (!telecast(game).situation.startsWith('Kickoff')) {
      const isRun = viewOf(game).prompts.some(({ kind }) => kind === 'watch');
      game = after(game, { ...nextStep(game), evidence: isRun ? 'film' : undefined });
    }
    game = playedOn(game, 1);
    expect(lastPlay(game)!.evidence).toBe('film');
    game = after(game, { type: 'answer', prompt: 'touchback' });
    expect(lastPlay(game)).toEqual({});
  });

  it('has the line to gain of its own down, not of the next', async () => {
    let game = await atScrimmage();
    const { firstDownYard, attack } = viewOf(game).diagram;
    game = run(game, tackleAt(firstDownYard + (attack === 'right' ? 3 : -3)), 'film');
    expect(viewOf(game).diagram.firstDownYard).not.toBe(firstDownYard);
    expect(lastPlay(game)).toEqual({ evidence: 'film', firstDownYard });
  });
});

it('counts the gain from the front of the carrier’s base, only while the board runs', async () => {
  const view = viewOf(await atTheSnap());
  const { attack, scrimmageYard } = view.diagram;
  const way = attack === 'right' ? 1 : -1;
  const carrier = { id: 'o1', side: 'offense', x: (scrimmageYard + 3 * way - 50) * 9, y: 0, heading: 90 };
  const sight = { bases: [carrier, { ...carrier, id: 'o2', hidden: true }], holderId: 'o1', handOverBoard: false };
  expect(actionOf({ ...sight, activity: 'running' }, SAMPLE_STAGE, view)).toMatchObject({
    gainYards: 4.1,
    players: [{ id: 'o1', mark: 'holder' }],
  });
  expect(actionOf({ ...sight, activity: 'still' }, SAMPLE_STAGE, view).gainYards).toBeUndefined();
});
