import type { ReactNode } from 'react';
import type { GameView } from '../../../engine/game/view';
import { Link, Message } from '../../components/controls';
import { gamePath, setupPath } from '../../platform/browser/paths';
import { recording } from '../../platform/recorder/recording-state';
import { useSaid } from '../../platform/sound/use-said';
import { useStore } from '../../platform/state';
import { keptCorners, SET_ASIDE } from '../../session/camera/corner-keeper';
import { linesToName, tableOf, useSession } from '../../session/camera/session';
import { exportGame } from '../../session/game/export';
import type { Hosted } from '../../session/game/game-host';
import { FeedStatus } from '../../session/live-view/FeedStatus';
import { aimAdvice } from './camera-aim';
import { FirstDownGuide } from './FirstDownGuide';
import { LowCameraNotice } from './LowCameraNotice';
import type { LineQuestion } from './use-line-question';

export function StorageNotice({ hosted: { game, storageFault } }: { readonly hosted: Hosted }): ReactNode {
  if (!storageFault) return null;
  const save = (
    <button className="primary" onClick={() => exportGame(game.log)}>
      Export the game
    </button>
  );
  return (
    <Message tone="error" action={save}>
      <b>The game is not being saved.</b> {storageFault} Play on, but export it before you close this page.
    </Message>
  );
}

type CameraProps = { readonly game: GameView; readonly naming: LineQuestion };

/** Why the camera is not calling the plays, or not keeping their video. */
export function CameraNotices({ game: { gameId, diagram }, naming }: CameraProps): ReactNode {
  const { calibration, feed, vision } = useSession();
  const { fault } = useStore(recording);
  const { isSetAside } = useStore(keptCorners);
  const isWatching = feed === 'live' && vision.status === 'ready';
  const table = tableOf({ calibration });
  const isUnnamed = linesToName({ calibration }) !== undefined;
  const aim = isWatching && table && aimAdvice(diagram, table);
  const misnamed = table?.grade.checks.find(({ name }) => name === 'named-line')?.advice;
  useSaid(misnamed ?? aim);
  const nameLine = naming.open && !naming.steps && <button onClick={naming.open}>Name a yard line</button>;
  const setUp = (
    <Link to={setupPath(gamePath(gameId))} className="button">
      Camera set-up
    </Link>
  );
  return (
    <>
      <FeedStatus />
      {table?.tooLowForContact && <LowCameraNotice gameId={gameId} />}
      <Message tone="warning">{aim}</Message>
      {nameLine && (
        <Message tone="warning" action={nameLine}>
          {misnamed}
        </Message>
      )}
      {isUnnamed && nameLine && (
        <Message tone="warning" action={nameLine}>
          Until a yard line is named, call the plays by taps.
        </Message>
      )}
      {isWatching && isSetAside && (
        <Message tone="warning" action={setUp}>
          {SET_ASIDE}{' '}
          {calibration?.status === 'ready'
            ? 'Check the lines that were found.'
            : `Place them again, or ${isUnnamed ? 'name a yard line' : 'call the plays by taps'}.`}
        </Message>
      )}
      {isWatching && !isUnnamed && !isSetAside && calibration?.status !== 'ready' && (
        <Message tone="warning" action={setUp}>
          {calibration?.message ?? 'Looking for the field…'} Until it is found, call the plays by taps.
        </Message>
      )}
      {fault && <Message tone="warning">{fault.message}</Message>}
      <FirstDownGuide />
    </>
  );
}
