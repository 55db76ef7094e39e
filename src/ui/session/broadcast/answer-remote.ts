import { previewOf } from '../../../engine/game/preview';
import { callView } from '../../../engine/game/view';
import { FILE_PART_BYTES } from '../../../engine/relay/limits';
import type { RelayReply } from '../../../engine/relay/messages';
import type { RemoteRequest } from '../../../engine/relay/requests';
import { tableActionSchema, type TableView } from '../../../engine/table/table-view';
import { recording } from '../../platform/recorder/recording-state';
import { messageOf } from '../../platform/state';
import { session } from '../camera/session';
import { refereedGame } from '../game/game-host';
import { table } from '../game/table';
import { callStill } from './call-still';

/** What a remote draws. */
export type RemoteControls = {
  readonly table: TableView;
  /** Changes whenever there is a new picture of a call to ask for. */
  readonly still?: number;
  /** For a phone with no relay: the code to reply to if the line drops, which saves it scanning the tablet again. */
  readonly invitation?: string;
};

/** Keeps the longest game well inside the relay's limit on a message. */
const MOST_LINES = 300;

export function remoteControls(): RemoteControls | null {
  const view = table.get();
  if (!view) return null;
  const { game, board, storageFault } = view;
  return {
    table: {
      board,
      storageFault,
      game: {
        ...game,
        playByPlay: game.playByPlay.slice(-MOST_LINES),
        boxScore: game.scoreboard.result ? game.boxScore : [],
      },
    },
    still: session.state().frozen?.time,
  };
}

const base64Of = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*base64,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** Every part must come from one packing, since two may differ. */
let packed: { readonly evidence: string; readonly file: Blob } | undefined;

async function playFile(evidence: string, afresh: boolean): Promise<Blob> {
  if (!refereedGame()?.view.playByPlay.some((line) => line.evidence === evidence)) {
    throw new Error('That play is not part of this game.');
  }
  if (recording.get().unfinished.includes(evidence)) throw new Error('That play is still being saved. Try again.');
  if (packed?.evidence === evidence && !afresh) return packed.file;
  const file = await (await import('../../platform/storage/play-files')).playFileOf(evidence);
  if (!file) throw new Error('The table no longer has that play.');
  packed = { evidence, file };
  return file;
}

async function resultOf(request: RemoteRequest): Promise<RelayReply['result']> {
  const hosted = refereedGame();
  if (!hosted) throw new Error('No game is being played at this table.');
  if ('gameId' in request && request.gameId !== hosted.view.gameId) throw new Error('Another game has begun.');
  switch (request.type) {
    case 'command': {
      const { data: action } = tableActionSchema.safeParse(request.command);
      if (!action || action.type === 'inspect') throw new Error('The table does not know that command.');
      const refusal = await table.act(action);
      if (refusal) throw new Error(refusal);
      return {};
    }
    case 'preview':
      return previewOf(hosted.game, request.command, Date.now());
    case 'call':
      return { call: callView(hosted.game, request.entry) };
    case 'time':
      return { now: Date.now() };
    case 'still': {
      const { frozen } = session.state();
      if (!frozen) throw new Error('There is no picture of the last call.');
      return { jpeg: await base64Of(await callStill(frozen)) };
    }
    case 'play': {
      const file = await playFile(request.evidence, request.part === 0);
      const from = request.part * FILE_PART_BYTES;
      return { bytes: file.size, data: await base64Of(file.slice(from, from + FILE_PART_BYTES)) };
    }
  }
}

export const answerRemote = (request: RemoteRequest): Promise<RelayReply> =>
  resultOf(request).then(
    (result) => ({ result }),
    (error: unknown) => ({ refused: messageOf(error).slice(0, 1000) }),
  );
