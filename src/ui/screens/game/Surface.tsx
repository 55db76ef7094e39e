import { lazy, Suspense, type ReactNode } from 'react';
import type { Act, TableView } from '../../../engine/table/table-view';
import { callMarks } from '../../components/board/draw-scene';
import { FramedBoard } from '../../components/board/FramedBoard';
import { boardRequest } from '../../components/game/board-request';
import { CallBanner } from '../../components/game/CallBanner';
import { useFieldProps } from '../../components/game/field-props';
import { FinalSummary } from '../../components/game/FinalSummary';
import { framingOf } from '../../components/game/framing';
import { isLiningUp, type FreshCall } from '../../components/game/use-fresh-call';
import { preferences } from '../../platform/settings/preferences';
import { createStore, useStore } from '../../platform/state';
import { tableOf, useSession } from '../../session/camera/session';
import { FeedPicture } from '../../session/live-view/FeedPicture';
import { liveBases, LiveBoard } from '../../session/live-view/LiveBoard';
import { usePlayerFixes } from '../../session/live-view/PlayerFixes';
import { CallStage } from './CallStage';
import type { CloseUpFrame } from './close-up';
import { frameOfCall } from './use-close-up';
import type { LineQuestion } from './use-line-question';
import styles from './game.module.css';

type Props = {
  readonly table: TableView;
  readonly act: Act;
  readonly naming: LineQuestion;
  readonly fresh: FreshCall;
  readonly closeUp: readonly CloseUpFrame[];
};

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

function Field({ table, naming }: Props): ReactNode {
  const state = useSession();
  const { byTaps } = useStore(preferences);
  const seen = table.board && tableOf(state);
  const asked = useFieldProps(table, seen);
  const props = { ...asked, framing: framingOf(table, asked.drag !== undefined) };
  if (table.game.scoreboard.result && !props.onTap) return <FinalSummary game={table.game} />;
  if (!seen) return !byTaps && state.feed === 'live' && !props.drag ? <LiveBoard /> : <FramedBoard {...props} />;

  // The board runs on after the whistle, so a call is spotted again on its own frame.
  const { diagram } = table.game;
  const isDownOver = diagram.surface === 'field' && !diagram.receivers;
  const frozen = props.drag && isDownOver ? frameOfCall(table.game, state.frozen) : undefined;
  if (frozen) {
    const marks = { ...callMarks(frozen.ruling), spotYard: props.marks?.spotYard };
    return <FramedBoard {...props} field={frozen.table} bases={frozen.bases} picture={frozen.picture} marks={marks} />;
  }
  return (
    <>
      <FramedBoard {...props} bases={liveBases} marks={{ ...props.marks, namedLines: seen.inView }}>
        <FeedPicture />
      </FramedBoard>
      {naming.isJustNamed && naming.open && (
        <button className={styles.wrongNumbers} onClick={naming.open}>
          Wrong numbers?
        </button>
      )}
    </>
  );
}

/** A new call covers the field with its close-up, or stands above it where there is none or the field has a question. */
function FieldSurface(props: Props): ReactNode {
  const { table, naming, fresh, closeUp } = props;
  const { spot, pick, pointedAt } = useStore(boardRequest);
  const fixing = useStore(fixingPlayers);
  if (naming.lines && !spot) return <LiveBoard over={naming.lines} />;
  if (fixing.isOpen && table.board) return <PlayerFixer />;

  const isFieldNeeded =
    spot !== undefined || pointedAt !== undefined || (pick !== undefined && !isLiningUp(table.game));
  const isStaged = closeUp.length > 0 && !isFieldNeeded;
  const { call, giveWay } = fresh;
  return (
    <>
      {call && !isStaged && <CallBanner call={call} />}
      <div className={`stack grow ${styles.field}`} inert={call && isStaged}>
        <Field {...props} />
      </div>
      {call && isStaged && <CallStage call={call} giveWay={giveWay} closeUp={closeUp} />}
    </>
  );
}

/** The board beside the controls, by the kind of surface that the game is played on. */
export function Surface(props: Props): ReactNode {
  const { replay } = useStore(boardRequest);
  const { table, act } = props;
  if (!replay && table.game.diagram.surface === 'field') return <FieldSurface {...props} />;
  return (
    <Suspense>
      {replay ? (
        <CallReplay key={replay.evidence} {...replay} />
      ) : (
        <GridSurface key={table.game.gameId} table={table} act={act} />
      )}
    </Suspense>
  );
}
