import type { Judgement, PlayScene } from '../rules/core';
import { callWords, foulName, foulWords } from '../rules/football/shared/words';

/** A judged play for the terminal. */
export function playSummary(record: PlayScene & Judgement): string {
  const { ruling, receivers = {}, fouls, notices = [], offers = [], ending } = record;
  const { text, doubt, rule } = callWords(record);
  const named = (id: string): string => (ending?.players?.[id] ? `${ending.players[id].name} (${id})` : id);
  const [holder, ...others] = ruling.bases.map(named);
  const details = [
    doubt,
    `At ${ruling.time.toFixed(2)} s, yard ${ruling.spotYard.toFixed(1)} of 100, under ${record.play.rulebook} ${rule}`,
    holder && `Ball: ${holder}${others.length > 0 ? `, touched by ${others.join(' and ')}` : ''}`,
    ...Object.entries(receivers).map(([id, status]) => `${foulName(status)}: ${named(id)}`),
    ...offers.map(({ kind, bases }) => `${foulName(kind)} allowed to: ${bases.map(named).join(', ')}`),
    ...fouls.map((foul) => `Foul. ${foulWords(foul)}`),
    ...notices.map((notice) => `Check. ${foulWords(notice)}`),
  ];
  // Ids come from the file, and must not be able to steer the terminal.
  return [text, ...details.flatMap((line) => (line ? `  ${line.replace(/\p{Cc}/gu, ' ')}` : []))].join('\n');
}
