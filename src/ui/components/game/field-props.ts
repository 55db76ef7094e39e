import type { TableView } from '../../../engine/table/table-view';
import { useStore } from '../../platform/state';
import type { BoardViewProps, Tap } from '../board/BoardView';
import { TYPICAL_FIELD, type DrawnField } from '../board/scene';
import { boardRequest } from './board-request';
import { marksOf } from './field-marks';

/** What a `BoardView` needs to show a game, and to answer the controls beside it. */
export function useFieldProps(
  { game: { diagram, scoreboard }, board }: TableView,
  field: DrawnField = TYPICAL_FIELD,
): BoardViewProps {
  const request = useStore(boardRequest);
  const { pick, spot } = request;
  const onTap = ({ yard, point, player }: Tap): void => {
    if (spot) spot.move(yard, point.y);
    else if (player && pick?.ids.includes(player.id)) pick.choose(player.id);
  };
  return {
    field,
    label: `The field: ${scoreboard.situation}`,
    marks: diagram.surface === 'field' ? marksOf(field, diagram, board, request) : {},
    onTap: pick || spot ? onTap : undefined,
    drag: spot && { line: 'spotYard', onChange: spot.move },
  };
}
