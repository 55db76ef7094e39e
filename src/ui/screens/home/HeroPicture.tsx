import type { ReactNode } from 'react';
import styles from './home.module.css';

type HeroPlayer = readonly [x: number, y: number, heading: number];

const OFFENSE: readonly HeroPlayer[] = [
  [262, 128, -14],
  [96, 52, 8],
  [128, 196, -6],
  [186, 222, 22],
  [170, 78, -20],
];
const DEFENSE: readonly HeroPlayer[] = [
  [311, 106, 152],
  [152, 44, 176],
  [236, 232, 190],
  [392, 196, 205],
];

function Bases({ figures, side }: { readonly figures: readonly HeroPlayer[]; readonly side: string }): ReactNode {
  return figures.map(([x, y, heading], index) => (
    <g
      key={index}
      style={{ color: `var(--${side})` }}
      opacity={index === 0 ? 1 : 0.55}
      transform={`translate(${x} ${y}) rotate(${heading})`}
    >
      <rect x={-26} y={-18} width={52} height={36} rx={7} />
      <ellipse rx={7} ry={12} />
      <circle cx={3} r={6} />
    </g>
  ));
}

/** A drawing of a tackle. */
export function HeroPicture(): ReactNode {
  return (
    <svg className={styles.heroPicture} viewBox="0 0 480 280" aria-hidden>
      {[0, 1, 2, 3, 4, 5].map((stripe) => (
        <rect key={stripe} x={stripe * 80} width={80} height={280} fill={stripe % 2 ? '#17683a' : '#1a7341'} />
      ))}
      <path d="M80 0v280M160 0v280M240 0v280M320 0v280M400 0v280" stroke="#fff8" strokeWidth={2} />
      <path d="M15 12h465M15 268h465" stroke="#fff6" strokeWidth={12} strokeDasharray="2 14" />
      <path d="M128 0v280" stroke="#3d8bff" strokeWidth={4} />
      <path
        d="M20 150q110 10 212-14"
        fill="none"
        stroke="#ffd23f"
        strokeWidth={3}
        strokeDasharray="2 9"
        strokeLinecap="round"
      />
      <Bases figures={OFFENSE} side="offense" />
      <Bases figures={DEFENSE} side="defense" />
      <path d="M291 0v280" stroke="#ff4d4d" strokeWidth={3} strokeDasharray="12 5" />
    </svg>
  );
}
