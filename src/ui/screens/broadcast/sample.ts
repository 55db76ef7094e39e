import type { TelecastPlayer } from '../../../engine/relay/telecast';
import { xOfYard } from '../../../geometry';
import { TYPICAL_FIELD } from '../../components/board/scene';
import { sideCamera } from '../../components/graphics/side-camera';
import { createCoverage, hear, type Coverage } from '../../platform/relay/coverage-store';

const { board, base } = TYPICAL_FIELD;

const corners = [
  [250, 130],
  [1670, 130],
  [1690, 890],
  [230, 890],
] as const;

const line = (side: TelecastPlayer['side'], yard: number, across: number[]): TelecastPlayer[] =>
  across.map((y) => ({ id: `${yard} ${y}`, side, x: xOfYard(board, yard), y, heading: side === 'offense' ? 0 : 180 }));

/** A made-up moment, so that the look can be chosen before a game is on. */
export function sampleCoverage(): Coverage {
  const coverage = createCoverage();
  const plays = [20, 26, 24, 39].map((fromYard, index, yards) => ({
    fromYard,
    toYard: yards[index + 1] ?? 42,
    kind: 'run',
  }));
  hear(coverage, {
    type: 'state',
    stage: { board, base, camera: sideCamera({ width: 1920, height: 1080, corners, k1: 0, k2: 0 }, board) },
    game: {
      id: 'sample',
      rulebook: 'sample',
      teams: [
        { name: 'Home', color: '#1d4ed8', score: 14 },
        { name: 'Away', color: '#c2410c', score: 10 },
      ],
      possession: 0,
      period: '2nd quarter',
      situation: '2nd & 7 at the Home 42',
      downs: { down: 2, toGo: 7, text: '2nd & 7', ballOn: 'Home 42' },
      clocks: [{ label: 'Game clock', seconds: 312, running: false, main: true }],
      facts: ([0, 1] as const).map((team) => ({ label: 'time-outs', value: String(3 - team), team })),
      field: {
        attack: 'right',
        scrimmageYard: 42,
        firstDownYard: 49,
        drive: { team: 0, attack: 'right', startYard: 20, yards: 22, plays },
      },
    },
  });
  const players = [
    ...line('offense', 41.5, [-150, -60, -30, 0, 30, 60, 90]),
    ...line('offense', 33, [-40, 0, 160]),
    ...line('defense', 45.5, [-150, -45, -15, 15, 45, 90]),
    ...line('defense', 58, [-110, -30, 40, 120, 170]),
    { ...line('offense', 44.5, [135])[0], mark: 'holder' as const },
  ];
  hear(coverage, { type: 'action', action: { players, gainYards: 4.5 } });
  return coverage;
}
