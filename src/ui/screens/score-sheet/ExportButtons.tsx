import type { ReactNode } from 'react';
import type { Game } from '../../../engine/game/game';
import { boxScoreCsv, playByPlayCsv } from '../../../engine/game/sheets';
import { viewOf } from '../../../engine/game/view';
import { exportCsv, exportGame, fileNameOf } from '../../session/game/export';

/** These read the game in memory, so they work when storage does not. */
export function ExportButtons({ game }: { readonly game: Game }): ReactNode {
  const name = fileNameOf(game.log);
  return (
    <>
      <button onClick={() => exportGame(game.log)}>Game file</button>
      <button onClick={() => exportCsv(`${name} plays`, playByPlayCsv(viewOf(game)))}>Play by play (CSV)</button>
      <button onClick={() => exportCsv(`${name} box score`, boxScoreCsv(viewOf(game)))}>Box score (CSV)</button>
    </>
  );
}
