import { listGames } from './games';
import { listTournaments } from './tournaments';

/** A demo can be watched again, so it does not count. */
export const hasSomethingToLose = async (): Promise<boolean> =>
  (await listGames()).some(({ header }) => !header.tags?.demo) || (await listTournaments()).length > 0;
