import type { GameStep } from '../../../engine/game/fold';
import type { GameView } from '../../../engine/game/view';
import type { RefereeCommand, Table } from '../../../engine/referee/types';
import { createBoardReader } from '../../../engine/table/board-reader';
import { positionsIn, recognize, type Stoppage } from '../../../engine/table/recognize';
import type { AnswerTo, Player, Role, RunReport } from '../../../rules/core';
import { gameHost } from './game-host';

const steps = (): readonly GameStep[] => gameHost.get()?.game.fold.steps ?? [];
const pickedIn = ({ answer }: GameStep): string | undefined => (answer as Partial<AnswerTo<'player'>>).player?.id;

function latestStoppage(): (Stoppage & RunReport & { readonly entry: number }) | undefined {
  const step = steps().findLast(({ prompt }) => prompt.kind === 'watch');
  if (step?.prompt.kind !== 'watch') return undefined;
  const { report } = step.answer as AnswerTo<'watch'>;
  return report.players && { ...report, players: report.players, play: step.prompt.play, entry: step.entry.id };
}

/** What is known of the players, all of which goes when the referee numbers them anew or another game begins. */
export class Roster {
  readBoard = createBoardReader();
  roles: Record<string, Role> = {};
  namedHolder: string | undefined;
  /** The stoppage whose ids the referee was told to take over. */
  private recalled: ReturnType<typeof latestStoppage>;
  private isRecalled = false;

  /** An id in an entry from before `since` names somebody else, unless the players have been recognized. */
  constructor(readonly since?: Pick<GameView, 'gameId' | 'revision'>) {}

  private stepsSinceStart(): GameStep[] {
    return steps().filter(({ entry }) => entry.id > (this.since?.revision ?? 0));
  }

  /** The ids that the game remembers mean nothing to the referee. */
  get isAfresh(): boolean {
    if (this.isRecalled && steps().some(({ entry }) => entry.id === this.recalled?.entry)) return false;
    return !this.stepsSinceStart().some(({ entry }) => entry.by === 'camera');
  }

  knows(id: string): boolean {
    return !this.isAfresh || this.stepsSinceStart().some((step) => pickedIn(step) === id);
  }

  /** The command that gives players their old ids back. There is one at most, and none once a new id is in use. */
  recall(table: Table, bases: readonly Player[]): Extract<RefereeCommand, { type: 'recognize' }> | undefined {
    if (this.recalled || this.namedHolder || !this.isAfresh || this.stepsSinceStart().some(pickedIn)) return undefined;
    const stoppage = latestStoppage();
    const players = stoppage ? recognize(stoppage, table, bases) : [];
    if (!stoppage || players.length === 0) return undefined;
    this.recalled = stoppage;
    // A player who was hidden at the stop has no standing, but the game may still know him.
    const { holder } = stoppage.play;
    return {
      type: 'recognize',
      players,
      retired: [holder.id, ...Object.keys({ ...stoppage.players, ...stoppage.receivers })],
    };
  }

  /** The referee's sights have the old ids from now on. */
  confirmRecall(): void {
    if (!this.recalled) return;
    this.isRecalled = true;
    this.namedHolder = undefined;
    this.readBoard = createBoardReader(positionsIn(this.recalled));
  }
}
