import type { BoardPlayer } from '../../../engine/table/table-view';
import { rosterLabel } from '../../../rules/core';

export const playerLabel = ({ position, number, name }: BoardPlayer): string =>
  rosterLabel({ number, name: name ?? position });
