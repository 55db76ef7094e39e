import type { ReactNode } from 'react';
import { range } from '../../../geometry';
import type { Rig } from './rigs';
import styles from './mount.module.css';

/** Across the drawing, a place on the board's far edge and on its near one, from 0 at the left end to 1. */
const farX = (share: number): number => 190 + 260 * share;
const nearX = (share: number): number => 150 + 340 * share;
const across = (share: number): string => `M${farX(share)} 206L${nearX(share)} 262`;
const stretch = (from: number, to: number): string => `${across(from)}H${nearX(to)}L${farX(to)} 206z`;

const END_ZONE_SHARE = 1 / 12;

type Drawn = {
  readonly label: string;
  readonly lens: readonly [x: number, y: number];
  /** The ends of what the lens sees, across the drawing. */
  readonly sees: readonly [from: number, to: number];
  readonly stand: string;
  readonly tiltDegrees: number;
  readonly words: readonly (readonly [x: number, y: number, text: string])[];
};

const DRAWN: Record<Rig, Drawn> = {
  overhead: {
    label:
      'A tablet on a floor stand, flat above midfield. Its camera sees the whole board, and the stand does not touch the table.',
    lens: [320, 51],
    sees: [132, 508],
    stand: 'M30 328l34-26 34 26M64 302V26h216v12',
    tiltDegrees: 0,
    words: [
      [350, 48, 'Flat, over midfield'],
      [236, 170, 'Whole board in view'],
      [78, 84, 'Stand clear'],
      [78, 106, 'of the table'],
    ],
  },
  tripod: {
    label:
      'A tripod on the floor beside the table. Its camera looks down at the board, 45 degrees from overhead at most.',
    lens: [128, 40],
    sees: [132, 508],
    stand: 'M24 328l46-140 38 140M70 328V100l28-38',
    tiltDegrees: -40,
    words: [
      [190, 48, 'High, and looking down'],
      [310, 130, '45° from overhead at most'],
    ],
  },
  part: {
    label: 'A tablet on a floor stand, low over one half of the board. Its camera sees only that half.',
    lens: [230, 111],
    sees: [132, 330],
    stand: 'M30 328l34-26 34 26M64 302V86h126v12',
    tiltDegrees: 0,
    words: [
      [262, 108, 'Closer shows more detail'],
      [306, 176, 'A sideline and a few lines'],
    ],
  },
};

/** The board on its table, and a camera mounted in one of the ways. */
export function MountDrawing({ rig }: { readonly rig: Rig }): ReactNode {
  const {
    label,
    lens: [x, y],
    sees: [from, to],
    stand,
    tiltDegrees,
    words,
  } = DRAWN[rig];
  const sight = `M${from} 268L${x} ${y}L${to} 268`;
  return (
    <svg className={styles.drawing} viewBox="0 0 560 340" role="img" aria-label={label}>
      <path d="M20 330h520" stroke="var(--line)" strokeWidth={3} />
      <path d="M140 280v50M500 280v50" stroke="#6b4f35" strokeWidth={10} />
      <path d="M170 196h300l56 78H114z" fill="#8a6847" />
      <path d="M114 274h412v9H114z" fill="#6b4f35" />
      <path d={stretch(0, 1)} fill="#1a7341" stroke="#fff" strokeWidth={2.5} />
      <path d={stretch(0, END_ZONE_SHARE) + stretch(1 - END_ZONE_SHARE, 1)} fill="#1d5fd0" stroke="#fff" />
      <path
        d={range(1, 11)
          .map((line) => across(line * END_ZONE_SHARE))
          .join('')}
        stroke="#fffb"
        strokeWidth={1.5}
      />
      <path d={`${sight}z`} fill="var(--accent)" opacity={0.13} />
      <path d={sight} fill="none" stroke="var(--accent)" strokeWidth={2} strokeDasharray="7 6" />
      <path d={stand} fill="none" stroke="var(--muted)" strokeWidth={7} strokeLinecap="round" strokeLinejoin="round" />
      <g transform={`translate(${x} ${y}) rotate(${tiltDegrees})`}>
        <rect x={-88} y={-15} width={104} height={13} rx={5} fill="var(--text)" />
        <circle r={6} fill="var(--accent)" />
      </g>
      {words.map(([left, baseline, text]) => (
        <text key={text} x={left} y={baseline}>
          {text}
        </text>
      ))}
    </svg>
  );
}
