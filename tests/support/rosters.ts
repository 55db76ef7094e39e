import { withLineUpsFilled } from '../../src/engine/roster/line-ups';
import { readPlayerList } from '../../src/engine/roster/player-list';
import { NO_ROSTER, withPlayers } from '../../src/engine/roster/roster';
import { TEAMS } from './tapped-game';

const STARTERS =
  '12 QB,22 RB,33 FB,80 WR,81 WR,88 TE,70 LT,60 LG,50 C,61 RG,71 RT,90 DE,91 DT,92 DT,93 DE,55 OLB,56 MLB,57 OLB,20 CB,21 CB,40 FS,41 SS,3 K,4 P,19 KR';

/** A whole team as a coach would type it, such as "22 Hawk W RB". */
export const typedRoster = (stem: string) =>
  STARTERS.split(',')
    .map((line, at) => line.replace(' ', ` ${stem} ${String.fromCharCode(65 + at)} `))
    .join('\n');

export const rosterOf = (text: string) =>
  withLineUpsFilled(withPlayers(NO_ROSTER, readPlayerList(text).players), NO_ROSTER);

export const ROSTERED = [
  { ...TEAMS[0], roster: rosterOf(typedRoster('Hawk')) },
  { ...TEAMS[1], roster: rosterOf(typedRoster('Bear')) },
] as const;
