import type { ReactNode } from 'react';
import { LINE_UP_PROMPT } from '../../../engine/game/naming';
import type { Act, TableView } from '../../../engine/table/table-view';
import { StepButton, StepGrid } from './StepButton';

/** While the teams line up: each saved line-up that could go in for one that is on the field. */
export function LineUpSwitch({ table, act }: { readonly table: TableView; readonly act: Act }): ReactNode {
  const { rosters, diagram, prompts, teams, revision } = table.game;
  const isBeforeCall = prompts.some(({ kind }) => kind === 'player');
  if (!rosters || diagram.surface !== 'field' || !diagram.lineUp || !isBeforeCall) return null;
  const buttons = rosters.flatMap(({ lineUps, inUse }, team) =>
    lineUps.flatMap(({ name, unit }, lineUp) => {
      const isOffField = unit === (team === diagram.offense ? 'defense' : 'offense');
      if (isOffField || inUse.includes(lineUp)) return [];
      const playing = inUse.map((at) => lineUps[at]).find((each) => each.unit === unit)!;
      return (
        <StepButton
          key={`${team} ${lineUp}`}
          label={`Send in ${name}`}
          detail={`${teams[team].name}, for ${playing.name}`}
          onClick={() => act({ type: 'answer', prompt: LINE_UP_PROMPT, answer: { team, lineUp }, revision })}
        />
      );
    }),
  );
  return buttons.length > 0 && <StepGrid>{buttons}</StepGrid>;
}
