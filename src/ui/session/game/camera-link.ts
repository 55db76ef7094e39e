import type { GameView } from '../../../engine/game/view';
import type { PlayRecord } from '../../../engine/record/types';
import type { PlayOrder } from '../../../engine/referee/types';
import { replayIdOf } from '../../../engine/review/replay-id';
import type { BoardAction, BoardReading } from '../../../engine/table/table-view';
import { other, reportOf, type AnswerTo, type PromptOf } from '../../../rules/core';
import { preferences } from '../../platform/settings/preferences';
import { blowWhistle } from '../../platform/sound/whistle';
import { createSignal } from '../../platform/state';
import { isUnderWay, session, tableOf, type SessionEvent } from '../camera/session';
import { gameHost } from './game-host';
import { jerseys } from './jerseys';
import { Roster } from './roster';

const READ_EVERY_MS = 300;

const changes = createSignal<void>();
const refusals = createSignal<string>();

let roster = new Roster();
let latest: { readonly reading?: BoardReading; readonly atMs: number } = { atMs: 0 };
/** The referee's standing order, while it has one. */
let ordered: PlayOrder | undefined;
/** The referee has made its call, and the log does not have it yet. */
let isEntering = false;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isLive = (): boolean => isEntering || isUnderWay(session.state());

function watchedGame(): GameView | undefined {
  const hosted = gameHost.get();
  const { isBorrowed, source } = session.state();
  const isWatched = source?.kind === 'camera' && !isBorrowed && !preferences.get().byTaps;
  return isWatched && !hosted?.elsewhere ? hosted?.view : undefined;
}

const watchIn = (game: GameView | undefined): PromptOf<'watch'> | undefined =>
  game?.prompts.find((prompt) => prompt.kind === 'watch');

/** Empty while the ball is loose, and undefined if the camera must be told. */
function holderOf({ play: { holder, looseBall } }: PromptOf<'watch'>): string | undefined {
  if (looseBall) return '';
  const id = roster.namedHolder ?? (roster.knows(holder.id) ? holder.id : '');
  return isLive() || session.latestSight()?.bases.some((base) => base.id === id) ? id : undefined;
}

function orderFor(game: GameView | undefined): PlayOrder {
  if (!game) return { type: 'disarm' };
  const watch = watchIn(game);
  const id = watch && holderOf(watch);
  if (watch && id !== undefined) return { type: 'arm', play: { ...watch.play, holder: { id } }, roles: roster.roles };
  // With no formation to go by, players keep the sides that they have.
  const midDown = { scrimmageYard: 50, attack: 'right', continues: true } as const;
  const { scrimmageYard, attack, continues } = (game.diagram.surface === 'field' && game.diagram.lineUp) || midDown;
  return { type: 'line-up', scrimmageYard, attack, continues };
}

function instruct(game: GameView | undefined): void {
  if (isEntering || (game && !tableOf(session.state()))) return;
  const order = orderFor(game);
  if (isSame(order, ordered)) return;
  ordered = order;
  session.orderForGame(order);
}

function read(game: GameView | undefined): BoardReading | undefined {
  const state = session.state();
  const sight = session.latestSight();
  const table = tableOf(state);
  if (game?.diagram.surface !== 'field' || !table || !sight || state.feed !== 'live') return undefined;
  const watch = watchIn(game);
  const { diagram, teams, rulebook } = game;
  const holderId = watch ? holderOf(watch) : [diagram.holderId].find((id) => id && roster.knows(id));
  const options = gameHost.get()?.game.log.options;
  const { readBoard, roles } = roster;
  const rosters = game.rosters && {
    offense: game.rosters[diagram.offense],
    defense: game.rosters[other(diagram.offense)],
  };
  const numbers = rosters?.offense.players.length ? {} : jerseys.of(teams[diagram.offense]);
  return {
    ...readBoard({
      table,
      sight,
      game: { rulebook, options },
      diagram,
      roles,
      holderId,
      numbers,
      rosters,
      isLive: isLive(),
    }),
    afresh: roster.isAfresh,
    holderId,
    watch: watch && (isLive() ? 'live' : holderId !== undefined ? 'armed' : 'needs-holder'),
  };
}

/** After a reload or a restart in mid-down, the players still stand where the log has them. */
function recallPlayers(game: GameView | undefined): void {
  const table = tableOf(session.state());
  const sight = session.latestSight();
  const isMidDown = game?.diagram.surface === 'field' && !game.diagram.lineUp;
  if (!isMidDown || !table || !sight || sight.handOverBoard || sight.activity === 'running') return;
  const command = roster.recall(table, sight.bases);
  if (command) session.send(command);
}

function follow(): void {
  const game = watchedGame();
  if (game && game.gameId !== roster.since?.gameId) roster = new Roster(game);
  if (!watchIn(game)) roster.namedHolder = undefined;
  recallPlayers(game);
  instruct(game);
  const { reading } = latest;
  const next = read(game);
  const isNews = !isSame(next, reading);
  latest = { reading: isNews ? next : reading, atMs: performance.now() };
  if (!isNews) return;
  changes.emit();
  const hasStarted = next?.activity === 'running' && reading !== undefined && reading.activity !== 'running';
  if (hasStarted && (next.watch ?? 'needs-holder') === 'needs-holder' && !game?.scoreboard.result) {
    refusals.emit('The board ran before a play was called, so that run was not judged.');
  }
}

/** The judge names players from a formation, and a down's later runs have none. */
function withNames({ report }: AnswerTo<'watch'>): AnswerTo<'watch'> {
  const named = Object.entries(report.players ?? {}).map(([id, standing]) => {
    const name = latest.reading?.players.find((player) => player.id === id)?.position;
    return [id, { ...standing, name: name ?? standing.name }];
  });
  return { report: { ...report, players: Object.fromEntries(named) } };
}

function withRosterIds(answer: AnswerTo<'watch'>): AnswerTo<'watch'> {
  const known = (latest.reading?.players ?? []).flatMap(({ id, rosterId }) => (rosterId ? [[id, rosterId]] : []));
  return known.length > 0 ? { ...answer, rosterIds: Object.fromEntries(known) } : answer;
}

async function enter(record: PlayRecord): Promise<void> {
  const watch = watchIn(watchedGame());
  // A record may cross with a new order, and is then of a play that nobody is waiting for.
  if (!watch || ordered?.type !== 'arm' || !isSame(ordered.play, record.play)) return;
  isEntering = true;
  roster.namedHolder = undefined;
  try {
    const receipt = await gameHost.send({
      type: 'answer',
      prompt: watch.id,
      answer: withRosterIds(record.play.continues ? withNames(reportOf(record)) : reportOf(record)),
      by: 'camera',
      evidence: replayIdOf(record),
    });
    if ('refused' in receipt) refusals.emit(`${receipt.refused} Call that play by hand.`);
  } finally {
    isEntering = false;
    ordered = undefined;
    roster.roles = {};
    follow();
  }
}

function hear(event: SessionEvent): void {
  if (event.type === 'reset' || event.type === 'no-holder') ordered = undefined;
  if (event.type === 'recognized') roster.confirmRecall();
  if (!watchedGame()) return;
  if (event.type === 'whistle' && ordered?.type === 'arm' && !preferences.get().muted) blowWhistle();
  if (event.type === 'record') void enter(event.record);
  if ('message' in event && event.message) refusals.emit(event.message);
  follow();
}

function obey(action: BoardAction): string | undefined {
  const game = watchedGame();
  const { reading } = latest;
  const player = 'id' in action ? reading?.players.find(({ id }) => id === action.id) : undefined;
  if (game?.diagram.surface !== 'field' || !reading) return 'The camera is not watching the board.';
  if (action.type === 'stop') session.send(action);
  else if (!player) return 'That player is no longer on the board.';
  else if (isLive()) return 'Wait until the play is over.';
  else if (action.type === 'name-holder') roster.namedHolder = player.id;
  else if (action.type === 'set-number') jerseys.set(game.teams[game.diagram.offense], player.position, action.number);
  else if (action.type !== 'set-role') session.send({ type: action.type, id: player.id });
  else {
    const { [player.id]: _, ...others } = roster.roles;
    roster.roles = action.role ? { ...others, [player.id]: action.role } : others;
  }
  follow();
  return undefined;
}

gameHost.subscribe(follow);
preferences.subscribe(follow);
session.subscribe((state) => {
  // A field that is found anew has its players numbered anew.
  if (!tableOf(state)) roster = new Roster();
  follow();
});
session.onEvent(hear);
session.onSight(() => performance.now() - latest.atMs > READ_EVERY_MS && follow());

/** Tells the camera's referee what the game is waiting for, and enters what it calls. */
export const cameraLink = {
  reading: (): BoardReading | undefined => latest.reading,
  onChange: changes.on,
  onRefusal: refusals.on,
  obey,
};
