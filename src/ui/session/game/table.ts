import type { GameCommand } from '../../../engine/game/log';
import { previewOf, type Preview } from '../../../engine/game/preview';
import { callView } from '../../../engine/game/view';
import type { TableAction, TableView } from '../../../engine/table/table-view';
import { createSignal } from '../../platform/state';
import { cameraLink } from './camera-link';
import { gameHost } from './game-host';

const changes = createSignal<TableView | undefined>();
let view: TableView | undefined;
let inspecting: number | undefined;
let refusal: string | undefined;

function redraw(): void {
  const hosted = gameHost.get();
  if (hosted?.view.gameId !== view?.game.gameId) inspecting = refusal = undefined;
  view = hosted && {
    game: hosted.view,
    board: cameraLink.reading(),
    inspected: callView(hosted.game, inspecting),
    refusal,
    storageFault: hosted.storageFault,
  };
  changes.emit(view);
}

function refuse(why: string | undefined): void {
  refusal = why;
  redraw();
}

gameHost.subscribe(() => refuse(undefined));
cameraLink.onChange(redraw);
cameraLink.onRefusal(refuse);
redraw();

async function obey(action: TableAction): Promise<string | undefined> {
  switch (action.type) {
    case 'inspect':
      inspecting = action.entry;
      return undefined;
    case 'stop':
    case 'name-holder':
    case 'set-role':
    case 'set-number':
    case 'switch-side':
    case 'remove-player':
      return cameraLink.obey(action);
    default: {
      const receipt = await gameHost.send(action);
      return 'refused' in receipt ? receipt.refused : undefined;
    }
  }
}

/** The current game with its camera, for this device's screen and for remotes. It goes on whichever page is open. */
export const table = {
  get: (): TableView | undefined => view,
  subscribe: changes.on,
  /** Says why something that was asked of the table did not happen. */
  refuse,
  preview: async (command: GameCommand): Promise<Preview> => previewOf(gameHost.get()!.game, command, Date.now()),
  /** Resolves with why the action changed nothing, if it did not. */
  async act(action: TableAction): Promise<string | undefined> {
    const why = await obey(action);
    refuse(why);
    return why;
  },
};
