import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { cardViews } from '../../src/engine/combine/cards';
import { readSavedFile } from '../../src/engine/formats/saved-file';
import { readOptions } from '../../src/ui/components/graphics/options';

const FILES = {
  'linejudge.broadcast': 'local-storage/linejudge.broadcast.json',
  'linejudge-table': 'local-storage/linejudge-table.json',
  'linejudge.mat.arena-ball': 'local-storage/linejudge.mat.arena-ball.json',
  'linejudge.mat.hex-football': 'local-storage/linejudge.mat.hex-football.json',
  'linejudge.backup-reminder': 'local-storage/linejudge.backup-reminder.json',
  'linejudge.combine': 'local-storage/linejudge.combine.json',
  'linejudge.corners': 'local-storage/linejudge.corners.json',
  'linejudge.named-line': 'local-storage/linejudge.named-line.json',
  'linejudge.guide': 'local-storage/linejudge.guide.json',
  'linejudge.orientation': 'local-storage/linejudge.orientation.json',
  'linejudge.seats': 'local-storage/linejudge.seats.json',
  'linejudge.setup': 'table-setup.json',
  'linejudge.table-check': 'table-check/kept-version-1.json',
};

const released = (key: string) => readFileSync(`fixtures/${FILES[key]}`, 'utf8');
let storage: Map<string, string>;
let page: EventTarget;
const stored = (key: string) => JSON.parse(storage.get(key));

/** A store reads its key as its module loads, so each import after this is as on a fresh page. */
function reload() {
  vi.resetModules();
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
}

beforeEach(() => {
  storage = new Map(Object.keys(FILES).map((key) => [key, released(key)]));
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => void storage.set(key, text),
    removeItem: (key) => void storage.delete(key),
  });
  reload();
});
afterEach(() => vi.unstubAllGlobals());

describe('linejudge.broadcast', () => {
  const open = () => import('../../src/ui/platform/settings/this-device');
  const DEVICE = {
    version: 1,
    id: '0.8fhjw1m09nc',
    table: 3,
    refereeKey: 'b7Opko7GtZiy9lMzLv5Hq9',
    remoteKeys: { 2: 'MLBOub0n5zPw3XkY0vSS1A', 3: 'Z3pTXOYZDEuKCKLtAIzCJn' },
    overlayQuery:
      '?table=3&layers=score,lines&theme=day&position=top-left&fit=cover&delay=1500' +
      '&camera=1280,720,300,200,980,210,1200,600,80,590,-0.02,0.003,0.01,-0.005',
  };

  it('opens whole', async () => {
    expect((await open()).thisDevice.get()).toEqual(DEVICE);
  });

  it('holds an overlay address that still means the same', async () => {
    const { options, faults } = readOptions(new URLSearchParams((await open()).thisDevice.get().overlayQuery));
    expect(faults).toEqual([]);
    const { camera, ...choices } = options;
    expect(choices).toEqual({
      table: 3,
      layers: ['score', 'lines'],
      theme: 'day',
      position: 'top-left',
      fit: 'cover',
      delay: 1500,
    });
    expect(camera).toMatchObject({ width: 1280, height: 720, k1: -0.02, k2: 0.003, axis: { x: 0.01, y: -0.005 } });
    expect(camera.corners.flat()).toEqual([300, 200, 980, 210, 1200, 600, 80, 590]);
  });

  it('keeps the rest through a change and a reload', async () => {
    (await open()).remember({ table: 2 });
    expect(stored('linejudge.broadcast')).toEqual({ ...DEVICE, table: 2 });
    reload();
    expect((await open()).thisDevice.get()).toEqual({ ...DEVICE, table: 2 });
  });

  it('follows a change made in another tab', async () => {
    const { thisDevice } = await open();
    expect(thisDevice.get().table).toBe(3);
    const [key, newValue] = ['linejudge.broadcast', JSON.stringify({ ...DEVICE, table: 4 })];
    storage.set(key, newValue);
    page.dispatchEvent(Object.assign(new Event('storage'), { key, newValue, storageArea: localStorage }));
    expect(thisDevice.get()).toEqual({ ...DEVICE, table: 4 });
  });
});

describe('linejudge-table', () => {
  const open = () => import('../../src/ui/platform/settings/preferences');
  const CHOSEN = {
    version: 1,
    muted: true,
    handsOff: true,
    upsideDown: true,
    byTaps: true,
    keys: { n: 'next', p: 'previous', c: 'confirm', u: 'undo' },
  };

  it('opens whole, with the default for a setting that it lacks', async () => {
    expect((await open()).preferences.get()).toMatchObject({ ...CHOSEN, keepsUpAt60Fps: false });
  });

  it('keeps the rest through a change and a reload', async () => {
    (await open()).prefer({ muted: false });
    expect(stored('linejudge-table')).toMatchObject({ ...CHOSEN, muted: false });
    reload();
    expect((await open()).preferences.get()).toMatchObject({ ...CHOSEN, muted: false });
  });

  it('loses only the setting that it cannot read', async () => {
    storage.set('linejudge-table', JSON.stringify({ ...stored('linejudge-table'), handsOff: 'sometimes' }));
    expect((await open()).preferences.get()).toMatchObject({ ...CHOSEN, handsOff: false });
  });
});

describe('linejudge.mat.*', () => {
  const open = () => import('../../src/ui/platform/settings/saved-mat');
  // prettier-ignore
  const MATS = {
    'arena-ball': {
      version: 1,
      taps: [[412, 188], [1490, 201], [1502, 930], [398, 915]],
      hasDots: true,
      pitch: [[470.5, 260], [1431, 868.5]],
    },
    'hex-football': {
      version: 1,
      taps: [[300, 150], [1600, 160], [1610, 950], [290, 940]],
      hasDots: true,
      pitch: [[520, 310.5], [1388.5, 790]],
    },
  };

  it.each(Object.entries(MATS))('opens the mat of %s whole', async (rulebook, mat) => {
    expect((await open()).loadMatSetup(rulebook)).toEqual(mat);
  });

  it('takes the first form of taps for the middles of cells, four steps apart', async () => {
    const { loadMatSetup, tapsOf } = await open();
    const pixels = MATS['arena-ball'].taps;
    expect(tapsOf(loadMatSetup('arena-ball'))).toEqual({ pixels, onMiddles: true, steps: [4, 4] });
  });

  it('opens a block of tapped corners whole', async () => {
    const text = readFileSync('fixtures/local-storage/linejudge.mat.arena-ball.block.json', 'utf8');
    storage.set('linejudge.mat.arena-ball', text);
    const { loadMatSetup, tapsOf } = await open();
    expect(tapsOf(loadMatSetup('arena-ball'))).toEqual(JSON.parse(text).block);
  });

  it('keeps the rest, and the other game’s mat, through a change and a reload', async () => {
    (await open()).saveMatSetup('arena-ball', { pitch: undefined });
    const changed = { ...MATS['arena-ball'], pitch: undefined };
    expect(stored('linejudge.mat.arena-ball')).toEqual(changed);
    reload();
    const { loadMatSetup } = await open();
    expect([loadMatSetup('arena-ball'), loadMatSetup('hex-football')]).toEqual([changed, MATS['hex-football']]);
  });
});

it('opens linejudge.setup whole', async () => {
  const { loadSetup } = await import('../../src/ui/platform/settings/saved-setup');
  expect(loadSetup()).toEqual({ setup: JSON.parse(released('linejudge.setup')) });
});

it('opens linejudge.table-check whole', async () => {
  const { keptCheck } = await import('../../src/ui/platform/settings/kept-check');
  expect(keptCheck.get()).toEqual({ kept: JSON.parse(released('linejudge.table-check')) });
});

it('opens linejudge.backup-reminder, which holds for a month', async () => {
  const { isReminderDue } = await import('../../src/ui/platform/settings/backup-reminder');
  const now = vi.spyOn(Date, 'now');
  onTestFinished(() => now.mockRestore());
  const isDueOn = (day: string) => now.mockReturnValue(Date.parse(day)) && isReminderDue();
  expect(['2026-01-30', '2026-02-01'].map(isDueOn)).toEqual([false, true]);
});

it('opens linejudge.corners whole, and writes it the same', async () => {
  const { keepCorners, loadCorners } = await import('../../src/ui/platform/settings/kept-corners');
  const kept = loadCorners();
  expect([...kept.view.data]).toEqual([16, 100, 150, 235, 255, 128, 64, 0]);
  keepCorners(kept);
  expect(storage.get('linejudge.corners')).toBe(released('linejudge.corners'));
});

it('opens linejudge.named-line whole, and writes it the same', async () => {
  const { keepName, loadName } = await import('../../src/ui/platform/settings/kept-name');
  const kept = loadName();
  expect(kept.landmark).toEqual({ yard: 70, pixel: [412.5, 180] });
  expect([...kept.view.data]).toEqual([16, 100, 150, 235, 255, 128, 64, 0]);
  keepName(kept);
  expect(stored('linejudge.named-line')).toEqual(JSON.parse(released('linejudge.named-line')));
});

it('opens linejudge.seats whole, and writes it the same', async () => {
  const { saveSeat, seatAt, seating } = await import('../../src/ui/platform/settings/seats');
  const kept = JSON.parse(released('linejudge.seats'));
  expect(seating.get().seats).toEqual(kept.seats);
  saveSeat(seatAt(3));
  expect(stored('linejudge.seats')).toEqual(kept);
});

it('opens linejudge.guide where it was left', async () => {
  const { guide } = await import('../../src/ui/platform/settings/guide');
  expect(guide.get()).toEqual({ stage: 'first-down' });
});

it('opens linejudge.orientation, for its own camera only', async () => {
  const { heldOrientation } = await import('../../src/ui/platform/settings/held-orientation');
  expect(['Back Camera', 'Front Camera'].map(heldOrientation)).toEqual([{ rotation: 90, flip: false }, undefined]);
});

it('opens linejudge.combine whole, and the same cards from a backup', async () => {
  const { savedSheet } = await import('../../src/ui/platform/storage/combine-sheet');
  const sheet = savedSheet.read();
  expect(sheet).toEqual(JSON.parse(released('linejudge.combine')));
  expect(cardViews(sheet)).toMatchObject([
    { title: '#22 Hawk B', dash: { speed: expect.closeTo(17, 1) }, scores: { strongest: { totalMm: 400.05 } } },
    { title: 'Base 2', dash: { isProjected: true }, scores: { fastest: { marks: [{ isMark: true }] } } },
    { title: 'Base 3', dash: { scaleIsGuessed: true }, question: { likelyId: sheet.cards[1].id } },
  ]);
  const backup = await readSavedFile(readFileSync('fixtures/backups/combine-version-1.json'), 'backup.json');
  expect(backup).toMatchObject({ combines: [sheet], backup: { teams: [{ name: 'Hawks' }], damaged: [] } });
});
