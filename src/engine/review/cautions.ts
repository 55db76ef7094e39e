import { cheapest } from '../../geometry';
import type { DeclaredEnding } from '../../rules/football/findings/holder-watch';
import type { Finding } from './finding';
import { gapIn, linesFor, otherName, type Pair } from './gaps';
import { playersOf } from './players';
import type { Replay } from './replay';
import { sceneAt } from './scene-at';
import { playerName } from './words';

/** More than any table's measuring error, and plain to see in the loupe. */
const PLAIN_MM = 2;

const LINES_OF_ENDING: Readonly<Record<string, RegExp>> = {
  'out-of-bounds': /^(sideline|end)/,
  touchdown: /^goal/,
  'past-scrimmage': /^scrimmage$/,
};

/** Whom or what the holder must have reached, for the play to have ended so. */
function candidatesFor(record: Finding, { kind, otherId }: DeclaredEnding): Pair[] {
  const { id } = record.play.holder;
  const players = playersOf(record);
  if (kind !== 'contact') {
    const lines = Object.hasOwn(LINES_OF_ENDING, kind) ? linesFor(record, id) : [];
    return lines.filter(({ key }) => LINES_OF_ENDING[kind].test(key)).map((other) => ({ id, other }));
  }
  const side = players.find((player) => player.id === id)?.side;
  const opponents = players.filter((player) => player.side !== side).map((player) => player.id);
  return (otherId !== undefined && opponents.includes(otherId) ? [otherId] : opponents).map((other) => ({ id, other }));
}

function farFetchedEnding(record: Finding, ending: DeclaredEnding): string | undefined {
  const { frame } = sceneAt(record, ending.time);
  const gaps = candidatesFor(record, ending).flatMap((pair) => {
    const gap = gapIn(record, frame, pair);
    return gap ? { pair, mm: gap.value } : [];
  });
  const nearest = cheapest(gaps, ({ mm }) => mm);
  if (!nearest || nearest.mm <= PLAIN_MM) return undefined;
  const name = otherName(record, nearest.pair).toLowerCase();
  return `On that frame the ball carrier is ${Math.round(nearest.mm)} mm from the ${name}. They are not touching.`;
}

/** Where an official's corrections go against what the picture plainly shows. He may still rule so. */
export function cautionsOn(finding: Finding, { record }: Pick<Replay, 'record'>): string[] {
  const { holderId, nudges = {}, ending } = finding.corrections ?? {};
  const sideOf = (id: string | undefined) => playersOf(record).find((player) => player.id === id)?.side;
  const name = (id: string): string => playerName(finding, id).toLowerCase();
  const holding = sideOf(record.play.holder.id);
  const moved = Object.entries(nudges).map(([id, { x, y }]) => ({ id, mm: Math.hypot(x, y) }));
  return [
    holderId !== undefined &&
      holding !== undefined &&
      sideOf(holderId) !== holding &&
      `The ${name(holderId)} is on the ${sideOf(holderId)}, and the ${holding} had the ball.`,
    ending && farFetchedEnding(finding, ending),
    ...moved
      .filter(({ mm }) => mm > PLAIN_MM)
      .map(({ id, mm }) => `The outline of the ${name(id)} is ${mm.toFixed(1)} mm from where it was measured.`),
  ].filter((caution) => typeof caution === 'string');
}
