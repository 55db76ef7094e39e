export type SetupCheck = {
  readonly name: 'resolution' | 'focus' | 'light' | 'angle' | 'named-line' | 'field-size' | 'lens-height' | 'base-size';
  readonly grade: 'good' | 'fair' | 'poor';
  /** What was found and, unless it is good, what to change. */
  readonly advice: string;
};

export type SetupGrade = {
  readonly checks: readonly SetupCheck[];
  /** The smallest gap that this table can tell from a touch. */
  readonly resolvableGapMm: number;
  /** Whether that was measured on known gaps. Otherwise it is the referee's own estimate. */
  readonly isChecked?: boolean;
};
