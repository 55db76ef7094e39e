import { useMemo, type ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import type { Pair } from '../../../../engine/review/gaps';
import { playersOf } from '../../../../engine/review/players';
import { SAME_TIME_S } from '../../../../geometry';
import { BoardView } from '../../board/BoardView';
import type { Marks } from '../../board/scene';
import { stickPaths } from '../../board/stick-paths';
import type { Shown } from './use-shown';

type Props = {
  readonly shown: Shown;
  readonly record: PlayRecord;
  readonly pair: Pair;
  readonly outlines: boolean;
  readonly asDiagram: boolean;
  readonly onPlayer: (id: string) => void;
};

/** The line of scrimmage, the pair and, from the moment of the call, the spot. */
export const marksAt = ({ board, play, ruling }: PlayRecord, { id, other }: Pair, time: number): Marks => ({
  scrimmageYard: play.scrimmageYard,
  attack: play.attack,
  spotYard: time >= ruling.time - SAME_TIME_S ? ruling.spotYard : undefined,
  outlines: [],
  paths: stickPaths(board, { target: play.target }),
  called: typeof other === 'string' ? [id, other] : [id],
});

const pathsOf = ({ frames, play }: PlayRecord): Marks['paths'] =>
  playersOf({ frames }).map(({ id, side }) => ({
    points: frames.flatMap(({ bases }) => bases.filter((base) => base.id === id && !base.hidden)),
    tone: id === play.holder.id ? 'holder' : side === 'offense' ? 'picked' : 'bad',
  }));

/** The whole board in the frame on show: the video, or a diagram with every player's path. */
export function PlayPicture({ shown, record, pair, outlines, asDiagram, onPlayer }: Props): ReactNode {
  const { scene, time } = shown;
  const picture = asDiagram ? undefined : shown.picture;
  const paths = useMemo(() => pathsOf(record), [record]);
  const marks = marksAt(record, pair, time);
  const overVideo = outlines ? { ...marks, called: scene.isMeasured ? marks.called : [] } : { outlines: [] };
  return (
    <BoardView
      label="The play. Tap a player to measure to it"
      field={picture ? scene.field : { ...scene.field, camera: undefined }}
      bases={scene.frame.bases}
      picture={picture}
      marks={picture ? overVideo : { ...marks, paths: [...(paths ?? []), ...(marks.paths ?? [])] }}
      onTap={({ player }) => player && onPlayer(player.id)}
    />
  );
}
