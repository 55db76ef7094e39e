import type { BoardPlayer } from '../../../engine/table/table-view';

export const playerLabel = ({ position, number }: BoardPlayer): string =>
  number ? `#${number} ${position}` : position;
