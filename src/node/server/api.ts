import type { IncomingMessage, ServerResponse } from 'node:http';
import { playsLeftIn, timeOutsOf } from '../../engine/relay/facts';
import { NO_SUCH_TABLE, RELAY_VERSION, tableNumberIn } from '../../engine/relay/limits';
import type { StateMessage } from '../../engine/relay/messages';
import type { Pairing } from '../../engine/relay/pairing';
import { clockText } from '../../rules/core';
import { hasOwnOrigin, isEncrypted, isFromThisComputer } from './guards';
import { isSameKey, type Keys } from './keys';
import type { Relay } from './relay';
import { sendJson } from './respond';

type ApiContext = {
  readonly relay: Relay;
  readonly keys: Keys;
  readonly lanUrl: string | null;
  readonly lanNameUrl: string | null;
};
type ApiResponse = readonly [status: number, body: unknown];

const failure = (status: number, error: string): ApiResponse => [status, { version: RELAY_VERSION, error }];
const summaryOf = ({ version, table, live, game }: StateMessage): object => ({ version, table, live, game });

/** vMix reads only a list of flat rows, and maps columns by name, so every column is there with or without a game. */
function rowOf({ version, table, live, game }: StateMessage): object {
  const clock = game?.clocks.find(({ main }) => main);
  const teamColumns = (index: 0 | 1): object => ({
    [`team${index + 1}Name`]: game?.teams[index].name ?? '',
    [`team${index + 1}Score`]: game?.teams[index].score ?? '',
    [`team${index + 1}Color`]: game?.teams[index].color ?? '',
  });
  return {
    version,
    table,
    live,
    ...teamColumns(0),
    ...teamColumns(1),
    possession: game?.possession === undefined ? '' : game.teams[game.possession].name,
    period: game?.period ?? '',
    clock: clock ? clockText(clock.seconds) : '',
    situation: game?.situation ?? '',
    downAndDistance: game?.downs?.text ?? '',
    ballOn: game?.downs?.ballOn ?? '',
    callHeadline: game?.call?.headline ?? '',
    callText: game?.call?.text ?? '',
    result: game?.result ?? '',
    playsLeft: (game && playsLeftIn(game)) ?? '',
    team1TimeOuts: (game && timeOutsOf(game, 0)) ?? '',
    team2TimeOuts: (game && timeOutsOf(game, 1)) ?? '',
  };
}

function pair({ keys, lanUrl, lanNameUrl }: ApiContext, table: number, request: IncomingMessage): ApiResponse {
  const given = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  const isTrusted = isFromThisComputer(request) || (isEncrypted(request) && isSameKey(given, keys.referee));
  if (!isTrusted || !hasOwnOrigin(request)) return failure(403, 'This device is not paired.');
  return [200, { refereeKey: keys.referee, remoteKey: keys.remote(table), lanUrl, lanNameUrl } satisfies Pairing];
}

function answer(context: ApiContext, { pathname, searchParams }: URL, request: IncomingMessage): ApiResponse {
  const table = tableNumberIn(searchParams);
  if (table === undefined) return failure(400, NO_SUCH_TABLE);
  const { states } = context.relay;
  const format = searchParams.get('format');
  if (format !== null && format !== 'rows') return failure(400, 'The only other format is "rows".');
  const playing = states.filter(({ game }) => game);
  switch (`${request.method === 'HEAD' ? 'GET' : request.method} ${pathname}`) {
    case 'GET /api/state':
      return [200, format ? [rowOf(states[table - 1])] : summaryOf(states[table - 1])];
    case 'GET /api/tables':
      return [200, format ? playing.map(rowOf) : { version: RELAY_VERSION, tables: playing.map(summaryOf) }];
    case 'POST /api/pairing':
      return pair(context, table, request);
    default:
      return ['/api/state', '/api/tables', '/api/pairing'].includes(pathname)
        ? failure(405, `${pathname} does not take ${request.method}.`)
        : failure(404, 'There is no such address. Try /api/state.');
  }
}

export function serveApi(context: ApiContext, url: URL, request: IncomingMessage, response: ServerResponse): void {
  sendJson(response, ...answer(context, url, request));
}
