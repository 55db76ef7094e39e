export type Team = {
  readonly name: string;
  /** As `#rrggbb`. */
  readonly color: string;
};
