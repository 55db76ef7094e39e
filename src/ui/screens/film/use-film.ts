import { useCallback, useEffect, useEffectEvent } from 'react';
import { filmDownsOf, type FilmDown } from '../../../engine/film/downs';
import type { Game } from '../../../engine/game/game';
import { viewOf, type GameView } from '../../../engine/game/view';
import { recording } from '../../platform/recorder/recording-state';
import { listPlays, onPlayChanged } from '../../platform/storage/replay-store';
import { useStored, type Stored } from '../../platform/storage/use-stored';
import { onGameChanged, readGame } from '../../session/game/any-game';

export type Film = {
  readonly game: Game;
  readonly view: GameView;
  readonly downs: readonly FilmDown[];
  /** The run whose video on this device shows the most of a down's ending. */
  videoOf(down: FilmDown): string | undefined;
  /** The last play's video is still being stored. */
  readonly isWaiting: boolean;
};

async function readFilm(gameId: string): Promise<Film> {
  const { unfinished } = recording.get();
  const game = await readGame(gameId);
  const downs = filmDownsOf(game);
  const filmed = new Set((await listPlays()).flatMap(({ id, videoBytes }) => (videoBytes > 0 ? id : [])));
  return {
    game,
    view: viewOf(game),
    downs,
    videoOf: ({ runs }) => runs.findLast(({ evidence }) => filmed.has(evidence))?.evidence,
    isWaiting: downs.some(({ runs }) => runs.some(({ evidence }) => unfinished.includes(evidence))),
  };
}

/** Follows a game and its stored plays, which any tab may change. */
export function useFilm(gameId: string): Stored<Film> {
  const stored = useStored(useCallback(() => readFilm(gameId), [gameId]));
  const readAgain = useEffectEvent(() => void stored.change(async () => {}));
  useEffect(() => {
    const stops = [
      onGameChanged((changed) => changed === gameId && readAgain()),
      onPlayChanged(() => readAgain()),
      recording.subscribe(() => readAgain()),
    ];
    return () => stops.forEach((stop) => stop());
  }, [gameId]);
  return stored;
}
