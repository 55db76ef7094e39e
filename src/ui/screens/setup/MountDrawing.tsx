import type { ReactNode } from 'react';
import { range } from '../../../geometry';
import styles from './mount.module.css';

/** Across the drawing, a place on the board's far edge and on its near one, from 0 at the left end to 1. */
const farX = (share: number): number => 190 + 260 * share;
const nearX = (share: number): number => 150 + 340 * share;
const across = (share: number): string => `M${farX(share)} 206L${nearX(share)} 262`;
const stretch = (from: number, to: number): string => `${across(from)}H${nearX(to)}L${farX(to)} 206z`;

const END_ZONE_SHARE = 1 / 12;

/** A tablet on a floor stand, looking straight down on the whole board. */
export function MountDrawing(): ReactNode {
  return (
    <svg
      className={styles.drawing}
      viewBox="0 0 560 340"
      role="img"
      aria-label="A tablet on a floor stand, flat above midfield. Its camera sees the whole board, and the stand does not touch the table."
    >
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
      <path d="M320 54L132 268h376z" fill="var(--accent)" opacity={0.13} />
      <path d="M132 268L320 54l188 214" fill="none" stroke="var(--accent)" strokeWidth={2} strokeDasharray="7 6" />
      <path
        d="M30 328l34-26 34 26M64 302V26h216v12"
        fill="none"
        stroke="var(--muted)"
        strokeWidth={7}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <rect x={232} y={36} width={104} height={13} rx={5} fill="var(--text)" />
      <circle cx={320} cy={51} r={6} fill="var(--accent)" />
      <text x={350} y={48}>
        Flat, over midfield
      </text>
      <text x={320} y={170} textAnchor="middle">
        Whole board in view
      </text>
      <text x={78} y={84}>
        Stand clear
        <tspan x={78} dy={22}>
          of the table
        </tspan>
      </text>
    </svg>
  );
}
