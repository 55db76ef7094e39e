import type { ReactNode } from 'react';
import { BoardFrame } from '../../components/board/BoardFrame';
import { BoardView, type BoardViewProps, type LiveBases } from '../../components/board/BoardView';
import { callMarks } from '../../components/board/draw-scene';
import type { FrozenFrame } from '../../platform/referee/referee-messages';
import { session, tableOf, useSession } from '../camera/session';
import { FeedPicture } from './FeedPicture';

export const liveBases: LiveBases = { get: () => session.latestSight()?.bases ?? [], subscribe: session.onSight };

type Props = Omit<BoardViewProps, 'field' | 'bases' | 'picture' | 'children'>;

/** The session's picture with its players. Until the field is found, the picture alone. `over` lies on it. */
export function LiveBoard({ over, ...props }: Props & { readonly over?: ReactNode }): ReactNode {
  const state = useSession();
  const table = tableOf(state);
  if (table) {
    return (
      <BoardView {...props} field={table} bases={liveBases}>
        <FeedPicture />
        {over}
      </BoardView>
    );
  }
  return (
    <BoardFrame size={state.size ?? { width: 16, height: 9 }}>
      <p>{state.feed === 'opening' ? 'Waiting for the picture…' : 'No picture'}</p>
      <FeedPicture />
      {over}
    </BoardFrame>
  );
}

/** The frame of a call, with the outlines of its bases and a line at the spot. `marks` adds to those. */
export function FrozenBoard({ frozen, marks, ...props }: Props & { readonly frozen: FrozenFrame }): ReactNode {
  const { table, bases, picture, ruling } = frozen;
  const still = { field: table, bases, picture, marks: { ...callMarks(ruling), ...marks } };
  return <BoardView label="The frame of the call" {...props} {...still} />;
}
