import type { Action, Stage, Telecast } from '../../../src/engine/relay/telecast';
import { homographyBetween } from '../../../src/geometry/homography';

export const sampleGame = (changes: Partial<Telecast> = {}): Telecast => ({
  id: 'game-1',
  rulebook: 'toepro',
  teams: [
    { name: 'Hawks', color: '#1d4ed8', score: 14 },
    { name: 'Bears', color: '#ea580c', score: 10 },
  ],
  possession: 0,
  period: '2nd quarter',
  situation: '2nd & 7 at the Hawks 34',
  downs: { down: 2, toGo: 7, text: '2nd & 7', ballOn: 'Hawks 34' },
  clocks: [{ label: 'Game clock', seconds: 312, running: false, main: true }],
  facts: [],
  field: { attack: 'right', scrimmageYard: 34, firstDownYard: 41 },
  ...changes,
});

const corners = (x: number, y: number) => [
  { x: -x, y: -y },
  { x, y: -y },
  { x, y },
  { x: -x, y },
];

/** Seen from straight above. */
export const SAMPLE_STAGE: Stage = {
  board: { fieldLengthMm: 900, fieldWidthMm: 480, endZoneMm: 90, lineWidthMm: 2 },
  base: { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 6, backRadiusMm: 2 },
  camera: {
    width: 1920,
    height: 1080,
    boardToLens: homographyBetween(corners(450, 240), corners(0.675, 0.36)),
    k1: 0,
    k2: 0,
    eye: { x: 0, y: 0, heightMm: 1000 },
  },
};

export const sampleAction = (gainYards = 0): Action => ({
  gainYards,
  players: Array.from({ length: 22 }, (_, index) => ({
    id: `p${index}`,
    side: index < 11 ? 'offense' : 'defense',
    x: index < 11 ? -165.4 : -122.6,
    y: (index % 11) * 40.1 - 200,
    heading: index < 11 ? 0.5 : 179.5,
    mark: index === 5 ? 'holder' : undefined,
  })),
});
