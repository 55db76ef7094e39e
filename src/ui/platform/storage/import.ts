import { titleIn, type Damage } from '../../../engine/formats/damage';
import type { SavedFile } from '../../../engine/formats/saved-file';
import type { Game } from '../../../engine/game/game';
import { isDemo } from '../../../engine/game/summary';
import { write } from './database';
import { importCards } from './import-cards';
import { damagedCopiesOf, importGame, type ImportOutcome } from './import-games';
import { importResults, type ResultsReport } from './import-results';
import { addLeagueRules, type AddedRules } from './league-rules';
import { importTeam } from './teams';

export type ImportReport = ResultsReport & {
  readonly games: readonly ImportOutcome[];
  readonly newTeams: number;
  /** The combine's cards that are new, or have gained runs. */
  readonly cards: number;
  readonly leagueRules: readonly AddedRules[];
  /** What a backup holds that was not restored. */
  readonly skipped: readonly Damage[];
};

const WENT_ON_DIFFERENTLY =
  'is saved here already, but went on differently. Delete the saved game first to use the file’s.';

/**
 * Stores the files in one go. A game counts in the tournament it was started from; with `into`, one that was started
 * from none is placed there by its teams' names.
 */
export async function importFiles(files: readonly SavedFile[], into?: string): Promise<ImportReport> {
  const damagedHere = await damagedCopiesOf(files.flatMap(({ games }) => games));
  const report = await write(async (writing) => {
    const outcomes: ImportOutcome[] = [];
    const skipped = files.flatMap(({ backup }) => backup?.damaged ?? []);
    const taken: SavedFile[] = [];
    let newTeams = 0;
    for (const { games, tournaments, backup } of files) {
      const stored: Game[] = [];
      for (const game of games.filter(({ log }) => !isDemo(log))) {
        const outcome = await importGame(writing, game, damagedHere.delete(game.log.id));
        outcomes.push(outcome);
        if (outcome !== 'went-on-differently') stored.push(game);
        else if (backup) skipped.push({ title: titleIn(game.log)!, reason: `It ${WENT_ON_DIFFERENTLY}` });
        else throw new Error(`${game.log.teams.map(({ name }) => name).join(' v ')} ${WENT_ON_DIFFERENTLY}`);
      }
      for (const team of backup?.teams ?? []) if (await importTeam(writing, team)) newTeams += 1;
      taken.push({ games: stored, tournaments });
    }
    const leagueRules: AddedRules[] = [];
    for (const rules of files.flatMap((file) => file.leagueRules ?? []))
      leagueRules.push(await addLeagueRules(writing, rules));
    return { games: outcomes, newTeams, leagueRules, skipped, ...(await importResults(writing, taken, into)) };
  });
  // The cards are outside the database, so they wait until nothing else can fail.
  const { count, skipped } = importCards(files.flatMap(({ combines }) => combines ?? []));
  return { ...report, cards: count, skipped: [...report.skipped, ...skipped] };
}
