import type { PlayRecord } from '../../../engine/record/types';
import { yardsGained } from '../../../engine/relay/coverage';
import type { RunNames } from '../../../engine/film/names';
import { sceneAt } from '../../../engine/review/scene-at';
import { SAME_TIME_S } from '../../../geometry';
import { directionOf } from '../../../rules/football/shared/field';
import { tenths } from '../../../rules/football/shared/words';
import type { Field } from './painter';

type Extras = { readonly firstDownYard?: number; readonly names?: RunNames };

/** What is painted on a recorded run at a time. The tackler is named once he has made the tackle. */
export function fieldAt(
  record: PlayRecord,
  time: number,
  { firstDownYard, names = {} }: Extras = {},
): Field | undefined {
  const { board, base, play, ruling } = record;
  const { field, frame } = sceneAt(record, time);
  if (!field.camera) return undefined;
  const stage = { board, base, camera: field.camera };
  const isOver = time >= ruling.time - SAME_TIME_S;
  const holder = frame.bases.find(({ id }) => id === play.holder.id);
  const players = frame.bases
    .filter(({ hidden }) => !hidden)
    .map((player) => (player.id === play.holder.id ? { ...player, mark: 'holder' as const } : player));
  // The spot that stands may be an official's.
  const spotted = directionOf(play.attack) * (ruling.spotYard - play.scrimmageYard);
  const gain = isOver ? tenths(spotted) || undefined : holder && yardsGained(stage, holder, play);
  const isFromScrimmage = !play.returning && (play.call === 'run' || play.call === 'pass');
  return {
    stage,
    game: { field: { attack: play.attack, scrimmageYard: play.scrimmageYard, firstDownYard } },
    action: { players, gainYards: isFromScrimmage ? gain : undefined },
    names: {
      [play.holder.id]: names.carrier,
      ...(isOver && ruling.bases.length === 2 && { [ruling.bases[1]]: names.tackler }),
    },
  };
}
