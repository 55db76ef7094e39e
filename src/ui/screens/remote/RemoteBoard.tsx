import { lazy, Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { TableView } from '../../../engine/table/table-view';
import { BoardFrame } from '../../components/board/BoardFrame';
import type { LiveBases } from '../../components/board/BoardView';
import { FramedBoard } from '../../components/board/FramedBoard';
import { Choice } from '../../components/controls';
import { CallBanner } from '../../components/game/CallBanner';
import { useFieldProps } from '../../components/game/field-props';
import { FinalSummary } from '../../components/game/FinalSummary';
import { framingOf } from '../../components/game/framing';
import { useFreshCall } from '../../components/game/use-fresh-call';
import { messageOf, useStore } from '../../platform/state';
import type { RemoteLink } from './remote-link';
import styles from './remote.module.css';

const GridBoard = lazy(() => import('../../components/grid/GridBoard'));

function Still({ link }: { readonly link: RemoteLink }): ReactNode {
  const [{ jpeg, note }, setShown] = useState<{ jpeg?: string; note?: string }>({ note: 'Fetching the picture…' });
  useEffect(() => {
    link.ask<{ jpeg: string }>({ type: 'still' }).then(setShown, (error) => setShown({ note: messageOf(error) }));
  }, [link]);
  return (
    <BoardFrame size={{ width: 16, height: 9 }}>
      {jpeg && <img src={`data:image/jpeg;base64,${jpeg}`} alt="The frame of the call" />}
      {note && <p>{note}</p>}
    </BoardFrame>
  );
}

type Props = { readonly link: RemoteLink; readonly table: TableView; readonly still?: number };

const VIEWS = [
  ['field', 'The field'],
  ['call', 'The call'],
] as const;

/** The field as a diagram with the players live on it, or the camera's frame of the last call. */
function FieldBoard({ link, table, still }: Props): ReactNode {
  const { news, frame } = link.coverage;
  const { stage } = useStore(news);
  const props = useFieldProps(table, stage ? { board: stage.board, base: stage.base } : undefined);
  const bases = useMemo<LiveBases>(
    () => ({ get: () => frame.get().action?.players ?? [], subscribe: frame.subscribe }),
    [frame],
  );
  // A new call brings up its picture, until hands come to set the next play or the field is needed for an answer.
  const { revision, lastCall, diagram } = table.game;
  const isUntouched = table.board?.activity === 'running' || table.board?.activity === 'stopped';
  const needsField = props.drag !== undefined || (diagram.surface === 'field' && diagram.receivers !== undefined);
  const isFresh = lastCall?.id === revision && lastCall.by === 'camera' && isUntouched && !needsField;
  const moment = `${still} ${revision} ${isFresh} ${needsField}`;
  const [chosen, setChosen] = useState<{ moment: string; view: 'field' | 'call' }>();
  const view = chosen?.moment === moment ? chosen.view : isFresh ? 'call' : 'field';
  const { call } = useFreshCall(table);
  const isOver = table.game.scoreboard.result !== undefined && !props.onTap;
  return (
    <>
      <div className={`stack tight ${styles.surface}`}>
        {call && <CallBanner call={call} />}
        {isOver ? (
          <FinalSummary game={table.game} />
        ) : still !== undefined && view === 'call' ? (
          <Still key={still} link={link} />
        ) : (
          <FramedBoard {...props} bases={bases} framing={framingOf(table, props.drag !== undefined)} />
        )}
      </div>
      {still !== undefined && !isOver && (
        <Choice label="Show" bare options={VIEWS} value={view} onChange={(next) => setChosen({ moment, view: next })} />
      )}
    </>
  );
}

export function RemoteBoard(props: Props): ReactNode {
  if (props.table.game.diagram.surface === 'field') return <FieldBoard {...props} />;
  if (props.table.game.scoreboard.result) return <FinalSummary game={props.table.game} />;
  return (
    <Suspense>
      <GridBoard table={props.table} act={props.link.act} />
    </Suspense>
  );
}
