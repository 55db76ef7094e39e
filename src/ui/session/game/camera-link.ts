import type { Step } from '../../../engine/game/fold';
import type { GameView } from '../../../engine/game/view';
import type { PlayRecord } from '../../../engine/record/types';
import type { RefereeCommand } from '../../../engine/referee/types';
import { replayIdOf } from '../../../engine/review/replay-id';
import { createBoardReader } from '../../../engine/table/board-reader';
import type { BoardAction, BoardReading } from '../../../engine/table/table-view';
import type { Role } from '../../../rules/core/play';
import type { AnswerTo, PromptOf } from '../../../rules/core/prompts';
import { reportOf } from '../../../rules/core/report';
import { preferences } from '../../platform/settings/preferences';
import { blowWhistle } from '../../platform/sound/whistle';
import { createSignal } from '../../platform/state/store';
import { session, tableOf, type SessionEvent } from '../camera/session';
import { gameHost } from './game-host';
import { jerseys } from './jerseys';

/** These pages give the referee plays of their own, which are no part of the game. */
const BORROWS_REFEREE = /\/(play|demo|setup)$/;
const READ_EVERY_MS = 300;

const changes = createSignal<void>();
const refusals = createSignal<string>();

let readBoard = createBoardReader();
let reading: BoardReading | undefined;
let readAt = 0;
/** What the referee was last told, as JSON. */
let told: string | undefined;
let phase: 'waiting' | 'live' | 'entering' = 'waiting';
let roles: Record<string, Role> = {};
/** The referee numbers its players anew each time it starts, so an id in an entry before then names somebody else. */
let startedAt: Pick<GameView, 'gameId' | 'revision'> | undefined;
let namedHolder: string | undefined;

const stepsSinceStart = (): Step[] =>
  gameHost.get()?.game.fold.steps.filter(({ entry }) => entry.id > (startedAt?.revision ?? 0)) ?? [];
const isAfresh = (): boolean => !stepsSinceStart().some(({ entry }) => entry.by === 'camera');
const isKnown = (id: string): boolean =>
  !isAfresh() || stepsSinceStart().some(({ answer }) => (answer as Partial<AnswerTo<'player'>>).player?.id === id);

function watchedGame(): GameView | undefined {
  const hosted = gameHost.get();
  const isWanted = !preferences.get().byTaps && !BORROWS_REFEREE.test(location.pathname);
  return isWanted && session.state().source?.kind === 'camera' && !hosted?.elsewhere ? hosted?.view : undefined;
}

const watchIn = (game: GameView | undefined): PromptOf<'watch'> | undefined =>
  game?.prompts.find((prompt) => prompt.kind === 'watch');

/** Empty while the ball is loose, and undefined if the camera must be told. */
function holderOf({ play: { holder, looseBall } }: PromptOf<'watch'>): string | undefined {
  if (looseBall) return '';
  const id = namedHolder ?? (isKnown(holder.id) ? holder.id : '');
  return phase === 'live' || session.latestSight()?.bases.some((base) => base.id === id) ? id : undefined;
}

function orders(game: GameView): RefereeCommand[] {
  const watch = watchIn(game);
  const id = watch && holderOf(watch);
  if (watch && id !== undefined) {
    return [
      {
        type: 'arm',
        play: { ...watch.play, holder: { id } },
        roles: Object.keys(roles).length > 0 ? roles : undefined,
      },
    ];
  }
  // With no formation to go by, players keep the sides that they have.
  const midDown = { scrimmageYard: 50, attack: 'right', continues: true } as const;
  const { scrimmageYard, attack, continues } = (game.diagram.surface === 'field' && game.diagram.lineUp) || midDown;
  return [{ type: 'disarm' }, { type: 'line-up', scrimmageYard, attack, continues }];
}

function instruct(game: GameView | undefined): void {
  if (phase === 'entering' || (game && !tableOf(session.state()))) return;
  const commands = game && orders(game);
  const next = JSON.stringify(commands);
  if (next === told) return;
  // A page that has borrowed the referee may have armed it already.
  const stoodDown: RefereeCommand[] = BORROWS_REFEREE.test(location.pathname) ? [] : [{ type: 'disarm' }];
  for (const command of commands ?? stoodDown) session.send(command);
  told = next;
  phase = 'waiting';
}

function read(game: GameView | undefined): BoardReading | undefined {
  const state = session.state();
  const sight = session.latestSight();
  const table = tableOf(state);
  if (game?.diagram.surface !== 'field' || !table || !sight || state.feed !== 'live') return undefined;
  const watch = watchIn(game);
  const { diagram, teams, rulebook } = game;
  const holderId = watch ? holderOf(watch) : [diagram.holderId].find((id) => id && isKnown(id));
  const options = gameHost.get()?.game.log.options;
  const numbers = jerseys.of(teams[diagram.offense]);
  return {
    ...readBoard({
      table,
      sight,
      game: { rulebook, options },
      diagram,
      roles,
      holderId,
      numbers,
      isLive: phase !== 'waiting',
    }),
    afresh: isAfresh(),
    holderId,
    watch: watch && (phase !== 'waiting' ? 'live' : holderId !== undefined ? 'armed' : 'needs-holder'),
  };
}

function follow(): void {
  const game = watchedGame();
  if (game && game.gameId !== startedAt?.gameId) {
    startedAt = game;
    namedHolder = undefined;
    roles = {};
  }
  if (!watchIn(game)) namedHolder = undefined;
  instruct(game);
  const next = read(game);
  readAt = performance.now();
  if (JSON.stringify(next) === JSON.stringify(reading)) return;
  const hasStarted = next?.activity === 'running' && reading !== undefined && reading.activity !== 'running';
  reading = next;
  changes.emit();
  if (hasStarted && (next.watch ?? 'needs-holder') === 'needs-holder' && !game?.scoreboard.result) {
    refusals.emit('The board ran before a play was called, so that run was not judged.');
  }
}

async function enter(record: PlayRecord): Promise<void> {
  const watch = watchIn(watchedGame());
  if (!watch || phase !== 'live') return;
  phase = 'entering';
  namedHolder = undefined;
  try {
    const receipt = await gameHost.send({
      type: 'answer',
      prompt: watch.id,
      answer: reportOf(record),
      by: 'camera',
      evidence: replayIdOf(record),
    });
    if ('refused' in receipt) refusals.emit(`${receipt.refused} Call that play by hand.`);
  } finally {
    phase = 'waiting';
    told = undefined;
    roles = {};
    follow();
  }
}

function hear(event: SessionEvent): void {
  if (event.type === 'reset') {
    told = undefined;
    phase = 'waiting';
  }
  const game = watchedGame();
  if (!game) return;
  if (event.type === 'snap' && watchIn(game)) phase = 'live';
  if (event.type === 'whistle' && phase === 'live' && !preferences.get().muted) blowWhistle();
  if (event.type === 'record') void enter(event.record);
  // A refused snap leaves the referee unarmed.
  if (event.type === 'refused' && phase === 'waiting') told = undefined;
  if ('message' in event && event.message) refusals.emit(event.message);
  follow();
}

function obey(action: BoardAction): string | undefined {
  const game = watchedGame();
  const player = 'id' in action ? reading?.players.find(({ id }) => id === action.id) : undefined;
  if (game?.diagram.surface !== 'field' || !reading) return 'The camera is not watching the board.';
  if (action.type === 'stop') session.send(action);
  else if (!player) return 'That player is no longer on the board.';
  else if (phase !== 'waiting') return 'Wait until the play is over.';
  else if (action.type === 'name-holder') namedHolder = player.id;
  else if (action.type === 'set-number') jerseys.set(game.teams[game.diagram.offense], player.position, action.number);
  else if (action.type !== 'set-role') session.send({ type: action.type, id: player.id });
  else {
    const { [player.id]: _, ...others } = roles;
    roles = action.role ? { ...others, [player.id]: action.role } : others;
  }
  follow();
  return undefined;
}

gameHost.subscribe(follow);
preferences.subscribe(follow);
session.subscribe((state) => {
  // A field that is found anew has its players numbered anew.
  if (!tableOf(state)) {
    startedAt = undefined;
    readBoard = createBoardReader();
  }
  follow();
});
session.onEvent(hear);
session.onSight(() => performance.now() - readAt > READ_EVERY_MS && follow());

/** Tells the camera's referee what the game is waiting for, and enters what it calls. */
export const cameraLink = {
  reading: (): BoardReading | undefined => reading,
  onChange: changes.on,
  onRefusal: refusals.on,
  obey,
};
