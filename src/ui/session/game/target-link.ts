import type { StickRing } from '../../../engine/referee/types';
import type { TableView } from '../../../engine/table/table-view';
import { onChange } from '../../platform/state';
import { session } from '../camera/session';
import { table } from './table';

/** After a restart in mid-down, the camera has no picture of the board without the target, which is then tapped. */
function ringIn(view: TableView | undefined): StickRing | undefined {
  if (view?.game.diagram.surface !== 'field' || !view.board || view.board.afresh) return undefined;
  const { throw: thrown, ringMm } = view.game.diagram.sticks ?? {};
  return thrown && ringMm ? { ...thrown.to, radiusMm: ringMm } : undefined;
}

// Has the camera look for a passing stick's target while the game waits for one, and enters what it finds.
onChange(
  table,
  (view) => JSON.stringify(ringIn(view)),
  () => session.send({ type: 'find-target', ring: ringIn(table.get()) }),
);

session.onEvent((event) => {
  if (event.type !== 'target' || !ringIn(table.get())) return;
  const { yard, y, ...found } = event.target;
  void table.act({ type: 'answer', prompt: 'stick-target', answer: { yard, y, found }, by: 'camera' });
});
