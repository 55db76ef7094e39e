import { storedSummaries } from './games';
import { storedTournaments } from './tournaments';

export const hasSomethingToLose = async (): Promise<boolean> =>
  (await storedSummaries()).length > 0 || (await storedTournaments()).length > 0;
