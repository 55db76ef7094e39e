import { useState, type ReactNode } from 'react';
import type { GameLog } from '../../../engine/game/log';
import { DISTANCE_UNITS } from '../../components/game/distances';
import { StepButton, StepGrid } from '../../components/game/StepButton';
import { filmPath, gamePath, setupPath, sheetPath, tournamentPath } from '../../platform/browser/paths';
import { navigate } from '../../platform/browser/router';
import { prefer, preferences } from '../../platform/settings/preferences';
import { canSpeak } from '../../platform/sound/speech';
import { messageOf, useStore } from '../../platform/state';
import { exportGame } from '../../session/game/export';
import { beginGame } from '../../session/game/new-game';
import { table } from '../../session/game/table';
import { ClickerDialog } from './ClickerDialog';
import { fixingPlayers } from './Surface';

type Props = { readonly log: GameLog };

type MenuProps = Props & { readonly onField: boolean; readonly onNameLine?: () => void };

/** This device's own settings. They are steps like any other, so that a clicker reaches them. */
export function TableMenu({ log, onField, onNameLine }: MenuProps): ReactNode {
  const { muted, handsOff, byTaps, upsideDown, units } = useStore(preferences);
  const [otherUnits, unitsName] =
    DISTANCE_UNITS[(DISTANCE_UNITS.findIndex(([id]) => id === units) + 1) % DISTANCE_UNITS.length];
  const [teaching, setTeaching] = useState(false);
  return (
    <>
      <StepButton
        label={muted ? 'Speak the calls' : 'Mute the calls'}
        detail={canSpeak() ? undefined : 'This device has no voice'}
        onClick={() => prefer({ muted: !muted })}
      />
      <StepButton
        label={handsOff ? 'Leave hands-off' : 'Hands-off mode'}
        onClick={() => prefer({ handsOff: !handsOff })}
      />
      {handsOff && <StepButton label="Turn the screen" onClick={() => prefer({ upsideDown: !upsideDown })} />}
      {onField && (
        <StepButton label={byTaps ? 'Use the camera' : 'Keep it by taps'} onClick={() => prefer({ byTaps: !byTaps })} />
      )}
      {onField && !byTaps && (
        <StepButton label={`Measure in ${unitsName.toLowerCase()}`} onClick={() => prefer({ units: otherUnits })} />
      )}
      {onNameLine && <StepButton label="Name a yard line" onClick={onNameLine} />}
      {/* Each of these leads to a screen that needs a finger. */}
      {!handsOff && (
        <>
          {onField && !byTaps && (
            <StepButton label="Camera set-up" onClick={() => navigate(setupPath(gamePath(log.id)))} />
          )}
          {onField && !byTaps && (
            <StepButton label="Add or swap players" onClick={() => fixingPlayers.update({ isOpen: true })} />
          )}
          <StepButton label="Clicker keys" onClick={() => setTeaching(true)} />
          <StepButton label="Export the game" onClick={() => exportGame(log)} />
        </>
      )}
      <StepButton label="Score sheet" onClick={() => navigate(sheetPath(log.id))} />
      {teaching && <ClickerDialog onClose={() => setTeaching(false)} />}
    </>
  );
}

/** The same teams under the same rules. */
function PlayAgain({ log: { rulebook, teams, options, tags } }: Props): ReactNode {
  const [hasBegun, setBegun] = useState(false);
  function begin(): void {
    setBegun(true);
    beginGame({ rulebook, teams, options, ...(tags?.league && { tags: { league: tags.league } }) }).then(
      (id) => navigate(gamePath(id)),
      (error: unknown) => {
        setBegun(false);
        table.refuse(messageOf(error));
      },
    );
  }
  return <StepButton label="Play again" disabled={hasBegun} onClick={begin} />;
}

export function AfterGame({ log, onField }: Props & { readonly onField: boolean }): ReactNode {
  const { handsOff } = useStore(preferences);
  const tournament = log.tags?.tournament;
  const isFilmed = log.entries.some((entry) => 'evidence' in entry);
  const scoreSheet = (
    <StepButton label="Score sheet" primary={handsOff || !tournament} onClick={() => navigate(sheetPath(log.id))} />
  );
  // The other steps lead to screens that need a finger.
  if (handsOff) {
    return (
      <>
        {scoreSheet}
        {!tournament && <PlayAgain log={log} />}
      </>
    );
  }
  return (
    <>
      {tournament && (
        <StepButton label="Back to the tournament" primary onClick={() => navigate(tournamentPath(tournament))} />
      )}
      {scoreSheet}
      {onField && (
        <StepButton
          label={isFilmed ? 'Make highlights' : 'Read the recap'}
          onClick={() => navigate(`${filmPath(log.id)}${isFilmed ? '&make' : ''}`)}
        />
      )}
      <StepGrid>
        <StepButton label="Export the game" onClick={() => exportGame(log)} />
        <StepButton label="New game" onClick={() => navigate('/new-game')} />
      </StepGrid>
    </>
  );
}
