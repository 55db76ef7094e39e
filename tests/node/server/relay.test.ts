import { EventEmitter } from 'node:events';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BEAT_MS, MAX_MESSAGE_BYTES } from '../../../src/engine/relay/limits';
import { Relay } from '../../../src/node/server/relay';
import { SAMPLE_STAGE, sampleAction, sampleGame } from '../../engine/relay/samples';
import { connect, KEYS, paired, testServer } from './support';

const state = (changes = {}) => ({ type: 'state', game: sampleGame(changes), stage: SAMPLE_STAGE });
const pair = (role, key) => ({ type: 'pair', version: 1, role, key });
const UNDO = { type: 'request', id: 1, request: { type: 'command', gameId: 'game-1', command: { type: 'undo' } } };

describe('viewers', () => {
  it('get the whole state on joining late, and never the controls', async () => {
    const { url } = await testServer();
    const early = await connect(url);
    const referee = await paired(url, 'referee');
    referee.send({ type: 'controls', controls: { secret: 'target' } });
    referee.send(state());
    referee.send({ type: 'action', action: sampleAction(3) });
    await early.hears('action');
    const late = await connect(url);
    expect((await late.hears('action')).action.gainYards).toBe(3);
    expect(late.heard[0]).toEqual({ ...state(), version: 1, table: 1, live: true });
    expect(JSON.stringify([early.heard, late.heard])).not.toContain('secret');
  });

  it('keep the score, and are told, when the referee drops off', async () => {
    const { url } = await testServer();
    const [viewer, referee] = [await connect(url), await paired(url, 'referee')];
    referee.send(state());
    await viewer.hears('state', ({ game }) => game);
    referee.socket.terminate();
    expect((await viewer.hears('state', ({ live }) => !live)).game).toEqual(sampleGame());
  });

  it.each([
    ['publish', state({ period: 'forged' })],
    ['command', UNDO],
    ['pair with a guess', pair('referee', 'guess')],
    ["referee with a remote's key", pair('referee', KEYS.remote(1))],
    ["command with another table's key", pair('remote', KEYS.remote(2))],
  ])('cannot %s', async (_, message) => {
    const { url } = await testServer();
    const referee = await paired(url, 'referee');
    const viewer = await connect(url);
    viewer.send(message);
    viewer.send(UNDO);
    expect(await viewer.closed).toBe(1008);
    expect(viewer.last('refused').cause).toBe('unpaired');
    expect((await (await connect(url)).hears('state')).game).toBeNull();
    expect(referee.last('request')).toBeUndefined();
  });
});

describe('remotes', () => {
  it('each get the answer to their own request', async () => {
    const { url } = await testServer();
    const referee = await paired(url, 'referee');
    const [first, second] = [await paired(url, 'remote'), await paired(url, 'remote')];
    await referee.hears('remotes', ({ count }) => count === 2);
    first.send(UNDO);
    const asked = await referee.hears('request');
    second.send(UNDO);
    referee.send({
      type: 'reply',
      id: (await referee.hears('request', ({ id }) => id !== asked.id)).id,
      refused: 'No.',
    });
    referee.send({ type: 'reply', id: asked.id, result: { done: true } });
    expect(await first.hears('reply')).toEqual({ type: 'reply', id: 1, result: { done: true } });
    expect(await second.hears('reply')).toEqual({ type: 'reply', id: 1, refused: 'No.' });
  });

  it('are never left waiting for a referee who has gone', async () => {
    const { url } = await testServer();
    const [referee, remote] = [await paired(url, 'referee'), await paired(url, 'remote')];
    remote.send(UNDO);
    await referee.hears('request');
    referee.socket.close();
    expect((await remote.hears('reply')).refused).toContain('dropped off');
    remote.send({ ...UNDO, id: 2 });
    expect((await remote.hears('reply', ({ id }) => id === 2)).refused).toBe('No referee is connected at table 1.');
  });

  it('cannot publish', async () => {
    const remote = await paired((await testServer()).url, 'remote');
    remote.send(state());
    expect((await remote.hears('refused')).message).toBe('Only the paired referee may publish.');
  });
});

describe('a table', () => {
  it('has one referee, who can take it back from its own old connection', async () => {
    const { url } = await testServer();
    const old = await paired(url, 'referee', 1, 'tablet');
    const rival = await connect(url);
    rival.send({ ...pair('referee', KEYS.referee), device: 'laptop' });
    expect((await rival.hears('refused')).cause).toBe('table-taken');
    await paired(url, 'referee', 1, 'tablet');
    await old.closed;
    expect(old.last('refused').cause).toBe('replaced');
    expect((await (await connect(url)).hears('state')).live).toBe(true);
  });

  const claiming = (join, claim) => {
    const referee = join();
    referee.say({ ...pair('referee', KEYS.referee), claim });
    return referee;
  };
  const verdictOn = ({ heard }) => heard.findLast(({ type }) => type === 'paired' || type === 'refused');

  it('goes back to its own game from one that found it empty after a restart, but only at first', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const outcomes = [1000, 100_000].map((afterMs) => {
      const { join } = wiredRelay();
      claiming(join, { gameId: 'newcomer' }).close();
      vi.advanceTimersByTime(afterMs);
      return verdictOn(claiming(join, { gameId: 'own', since: 5 })).type;
    });
    expect(outcomes).toEqual(['paired', 'refused']);
  });

  it.each([
    ['earlier', 'later'],
    ['later', 'earlier'],
  ])('goes after a restart to the game that was put on it last: %s, then %s', (...order) => {
    const { join } = wiredRelay();
    const referees = order.map((gameId) => claiming(join, { gameId, since: gameId === 'later' ? 20 : 10 }));
    expect(referees.map((referee) => verdictOn(referee).type)).toEqual(
      order.map((id) => (id === 'later' ? 'paired' : 'refused')),
    );
  });

  it('is not taken from a game in play by a finished one', () => {
    const { join } = wiredRelay();
    claiming(join, { gameId: 'live', since: 10 });
    expect(verdictOn(claiming(join, { gameId: 'done', since: 20, isOver: true })).cause).toBe('table-taken');
  });

  it('still takes a referee that makes no claim, and keeps its game from those that do', () => {
    const { relay, join } = wiredRelay();
    claiming(join, { gameId: 'first' }).close();
    const script = join('referee');
    expect(verdictOn(script)).toEqual({ type: 'paired' });
    script.say(state());
    script.close();
    expect(verdictOn(claiming(join, { gameId: 'second' })).cause).toBe('table-taken');
    expect(relay.states[0].game.id).toBe('game-1');
  });

  it('shows a remote nothing of the last game as live under the next one’s referee', () => {
    const { join } = wiredRelay();
    const first = claiming(join, { gameId: 'game-1' });
    first.say(state());
    first.say({ type: 'controls', controls: { of: 'game-1' } });
    claiming(join, { gameId: 'next', isChosen: true });
    expect(JSON.stringify(join('remote').heard)).not.toContain('game-1');
  });
});

describe('limits', () => {
  it.each([
    ['not JSON', '{'],
    ['never binary', Buffer.from('{}')],
    ['24 levels', `{"type":"controls","controls":{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}}`],
    ['game.teams.0.color', JSON.stringify(state()).replace('#1d4ed8', 'url(x)')],
  ])('name the fault: %s', async (words, text) => {
    const referee = await paired((await testServer()).url, 'referee');
    referee.socket.send(text);
    expect((await referee.hears('refused')).message).toContain(words);
  });

  it('refuse another version', async () => {
    const client = await connect((await testServer()).url);
    client.send({ ...pair('referee', KEYS.referee), version: 2 });
    expect((await client.hears('refused')).cause).toBe('version');
  });

  it('hang up on an oversized message', async () => {
    const referee = await paired((await testServer()).url, 'referee');
    referee.socket.send('x'.repeat(MAX_MESSAGE_BYTES + 1));
    expect(await referee.closed).toBe(1009);
  });
});

/** A relay on stand-in sockets, for what real ones cannot be made to do on cue. */
function wiredRelay() {
  const relay = new Relay(KEYS);
  onTestFinished(() => relay.close());
  function join(role?: string, isPrivate = true) {
    const socket = Object.assign(new EventEmitter(), {
      bufferedAmount: 0,
      stalled: false,
      heard: [],
      unsent: [],
      send(text, sent) {
        socket.heard.push(JSON.parse(text));
        if (!socket.stalled) return;
        socket.bufferedAmount += text.length;
        socket.unsent.push(sent);
      },
      say: (message) => socket.emit('message', Buffer.from(JSON.stringify(message) ?? ''), false),
      ping() {},
      close: () => socket.emit('close'),
      terminate: () => socket.emit('close'),
    });
    relay.admit(socket, 1, isPrivate);
    if (role) socket.say(pair(role, role === 'referee' ? KEYS.referee : KEYS.remote(1)));
    return socket;
  }
  return { relay, join };
}

describe('under strain', () => {
  const stopTime = () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
  };

  it('skips a slow viewer, then gives it the latest of everything', () => {
    const { join } = wiredRelay();
    const [slow, quick, referee] = [join(), join(), join('referee')];
    slow.stalled = true;
    for (let gain = 1; gain <= 1000; gain++) referee.say({ type: 'action', action: sampleAction(gain) });
    referee.say(state({ period: 'Final' }));
    expect(slow.bufferedAmount).toBeLessThan(70_000);
    expect(quick.heard.filter(({ type }) => type === 'action')).toHaveLength(1000);

    Object.assign(slow, { stalled: false, bufferedAmount: 0, heard: [] }).unsent.forEach((sent) => sent());
    expect(slow.heard).toMatchObject([{ action: { gainYards: 1000 } }, { game: { period: 'Final' } }]);
  });

  it('lets a referee send 120 frames a second for good, and cuts off a flood', () => {
    stopTime();
    const referee = wiredRelay().join('referee');
    const frame = { type: 'action', action: { players: [] } };
    for (let count = 0; count < 6000; count++) {
      referee.say(frame);
      vi.advanceTimersByTime(8);
    }
    expect(referee.heard.at(-1).type).not.toBe('refused');
    for (let count = 0; count < 2000; count++) referee.say(frame);
    expect(referee.heard.at(-1).cause).toBe('too-fast');
  });

  it('frees the table of a referee that has gone silent', () => {
    stopTime();
    const { relay, join } = wiredRelay();
    join('referee');
    expect(relay.states[0].live).toBe(true);
    vi.advanceTimersByTime(5 * BEAT_MS);
    expect(relay.states[0].live).toBe(false);
  });

  it('pairs nobody over plain HTTP from another device', () => {
    expect(wiredRelay().join('referee', false).heard.at(-1).message).toContain('https://');
  });

  it('survives any message from any role, and lets only the referee change the state', () => {
    const pathsIn = (value, path = []) =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
        : [];
    const genuine = [state(), UNDO, pair('remote', 'guess'), { type: 'action', action: sampleAction() }];
    const damaged = fc
      .tuple(fc.constantFrom(...genuine, { type: 'reply', id: 1, result: {} }), fc.nat(), fc.jsonValue({ maxDepth: 2 }))
      .map(([message, pick, junk]) => {
        const copy = structuredClone(message);
        const paths = pathsIn(copy);
        const path = paths[pick % paths.length];
        path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = junk;
        return copy;
      });
    const roles = fc.constantFrom(undefined, 'remote', 'referee');
    fc.assert(
      fc.property(roles, fc.array(fc.oneof(damaged, damaged, fc.jsonValue()), { maxLength: 4 }), (role, messages) => {
        const { relay, join } = wiredRelay();
        const [viewer, sender] = [join(), join(role)];
        messages.forEach(sender.say);
        if (role !== 'referee') expect(viewer.heard).toMatchObject([{ type: 'state', game: null }]);
        for (const { color } of relay.states[0].game?.teams ?? []) expect(color).toMatch(/^#[\da-f]{6}$/i);
      }),
      { seed: 6, numRuns: 1500 },
    );
  });
});
