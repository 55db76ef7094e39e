import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Act, TableView } from '../../../engine/table/table-view';
import { BoardView } from '../../components/board/BoardView';
import { boardRequest } from '../../components/game/board-request';
import { useFieldProps } from '../../components/game/field-props';
import type { FrozenFrame } from '../../platform/referee/referee-messages';
import { preferences } from '../../platform/settings/preferences';
import { createStore, useStore } from '../../platform/state';
import { tableOf, useSession } from '../../session/camera/session';
import { FrozenBoard, LiveBoard } from '../../session/live-view/LiveBoard';
import { usePlayerFixes } from '../../session/live-view/PlayerFixes';
import type { LineQuestion } from './use-line-question';
import styles from './game.module.css';

type Props = { readonly table: TableView; readonly act: Act; readonly handsOff: boolean };

const CallReplay = lazy(() => import('./CallReplay'));
const GridSurface = lazy(() => import('./mat/GridSurface'));

export const fixingPlayers = createStore({ isOpen: false });

function PlayerFixer(): ReactNode {
  const { controls, onTap, rings } = usePlayerFixes();
  return (
    <div className={`stack ${styles.playerFixer}`}>
      <div className="row spread">
        {controls}
        <button className="primary" onClick={() => fixingPlayers.update({ isOpen: false })}>
          Done
        </button>
      </div>
      <LiveBoard onTap={onTap} marks={{ rings }} />
    </div>
  );
}

type FieldProps = Props & { readonly naming: LineQuestion };

function FieldSurface({ table, naming }: FieldProps): ReactNode {
  const state = useSession();
  const { byTaps } = useStore(preferences);
  const [dismissed, setDismissed] = useState<FrozenFrame>();
  const fixing = useStore(fixingPlayers);
  const seen = table.board && tableOf(state);
  const props = useFieldProps(table, seen);
  if (naming.lines && !props.drag) return <LiveBoard over={naming.lines} />;
  if (!seen) return !byTaps && state.feed === 'live' && !props.drag ? <LiveBoard /> : <BoardView {...props} />;
  if (fixing.isOpen) return <PlayerFixer />;

  const { diagram, lastCall, revision } = table.game;
  const frozen = state.frozen;
  const activity = table.board?.activity;
  const isLatest = lastCall?.id === revision && lastCall.by === 'camera';
  const isDownOver = diagram.surface === 'field' && !diagram.receivers;
  // The board runs on after the whistle, so the frame of the call stays up until hands come to set the next play.
  const isUntouched = activity === 'running' || activity === 'stopped';
  if (!frozen || !isLatest || !isDownOver || !(props.drag || (isUntouched && frozen !== dismissed))) {
    return (
      <>
        <LiveBoard {...props} marks={{ ...props.marks, namedLines: seen.inView }} />
        {naming.isJustNamed && naming.open && (
          <button className={styles.toLive} onClick={naming.open}>
            Wrong numbers?
          </button>
        )}
      </>
    );
  }
  if (props.drag) return <FrozenBoard {...props} frozen={frozen} marks={{ spotYard: props.marks?.spotYard }} />;
  return (
    <>
      <FrozenBoard frozen={frozen} />
      <button className={styles.toLive} onClick={() => setDismissed(frozen)}>
        The call · back to live
      </button>
    </>
  );
}

/** The board beside the controls, by the kind of surface that the game is played on. */
export function Surface({ naming, ...props }: FieldProps): ReactNode {
  const { replay } = useStore(boardRequest);
  if (!replay && props.table.game.diagram.surface === 'field') return <FieldSurface {...props} naming={naming} />;
  return (
    <Suspense>
      {replay ? (
        <CallReplay key={replay.evidence} {...replay} />
      ) : (
        <GridSurface key={props.table.game.gameId} {...props} />
      )}
    </Suspense>
  );
}
