import { reportOf } from '../../src/rules/core/report';
import { trueRecord } from './plays';
import { after, freshGame, playedOn } from './tapped-game';

export const CLIP = 'tackle-4';

/** A game whose latest play is a bench clip, which the camera spotted half a yard past the line to gain. */
export async function filmedGame(header = {}) {
  // The bench's formations are not always legal.
  const record = { ...trueRecord(CLIP), fouls: [] };
  const returned = { report: { kind: 'tackle', spotYard: record.ruling.spotYard + 10.5 } };
  const kickedOff = playedOn(await freshGame({ rulebook: 'toepro', ...header }), 5);
  const lined = playedOn(after(kickedOff, { type: 'answer', prompt: 'watch', answer: returned }), 1);
  const game = after(lined, {
    type: 'answer',
    prompt: 'watch',
    answer: reportOf(record),
    by: 'camera',
    evidence: CLIP,
  });
  const target = game.log.entries.length;
  const respot = (spotYard: number) =>
    ({ type: 'overrule', target, answer: { report: { ...reportOf(record).report, spotYard } } }) as const;
  return { game, record, target, respot, replay: { id: CLIP, title: 'First and ten', madeAt: 1, record } };
}
