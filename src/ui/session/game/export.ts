import type { GameHeader, GameLog } from '../../../engine/game/log';
import { download, safeName } from '../../platform/browser/download';
import { gameHost } from './game-host';

/** The day on this device's calendar, as 2026-01-31. */
export const dayOf = (time: number): string => new Date(time).toLocaleDateString('sv-SE');

export const titleOf = ({ teams }: Pick<GameHeader, 'teams'>): string => `${teams[0].name} v ${teams[1].name}`;

export const fileNameOf = (header: GameHeader): string => `${dayOf(header.startedAt)} ${titleOf(header)}`;

export const exportJson = (name: string, contents: object): void =>
  download(`${safeName(name)}.json`, new Blob([JSON.stringify(contents)], { type: 'application/json' }));

export function exportGame(log: GameLog): void {
  exportJson(fileNameOf(log), log);
  if (log === gameHost.get()?.game.log) gameHost.markExported();
}

export const exportCsv = (name: string, csv: string): void =>
  download(`${safeName(name)}.csv`, new Blob([csv], { type: 'text/csv' }));
