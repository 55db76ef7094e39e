import { useEffect, type ReactNode } from 'react';
import { useRoute } from '../../platform/browser/router';
import { clearOldReels } from '../../platform/video-store/folders';
import { FilmShelf } from './FilmShelf';
import { GameFilm } from './GameFilm';
import { choicesIn } from './reel-address';

/** `?id=` is one game's film, and `&make` starts on its highlights at once. */
export default function FilmScreen(): ReactNode {
  const { query } = useRoute();
  const choices = choicesIn(query);
  useEffect(() => void clearOldReels(), []);
  if (!choices.gameId) return <FilmShelf />;
  return <GameFilm key={choices.gameId} choices={choices} makesAtOnce={query.has('make')} />;
}
