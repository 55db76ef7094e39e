import type { FilmDown } from '../../../engine/film/downs';
import { bigMomentOf } from '../../../engine/film/highlights';
import type { GameView } from '../../../engine/game/view';
import { cheapest } from '../../../geometry';
import { counted, other, type TeamIndex } from '../../../rules/core';
import { topPlayersOf } from '../../components/game/final-summary';

type Story = { readonly view: GameView; readonly downs: readonly FilmDown[] };

const TEAMS = [0, 1] as const;
/** With more, only the last are told. */
const MOST_SCORES = 5;
const PLAY_NAMES: Readonly<Record<string, string>> = { run: 'run', catch: 'pass', return: 'return' };
const LIST = new Intl.ListFormat('en-US');

const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);
const leadOf = ({ after: { teams } }: FilmDown, team: TeamIndex): number =>
  teams[team].score - teams[other(team)].score;

function result({ view: { teams, scoreboard }, downs }: Story): string {
  const { score, result: final, period } = scoreboard;
  const first = final?.winner ?? (score[1] > score[0] ? 1 : 0);
  const [ahead, behind] = [first, other(first)].map((team) => teams[team].name);
  const points = `${score[first]}–${score[other(first)]}`;
  if (score[0] === score[1] && typeof final?.winner !== 'number')
    return `${ahead} and ${behind} ${final ? `tied ${points}` : `are tied ${points} in the ${period.toLowerCase()}`}.`;
  if (!final) return `${ahead} lead ${behind} ${points} in the ${period.toLowerCase()}.`;
  // A tie-break or a forfeit decided it, and the rulebook says which.
  if (score[first] <= score[other(first)]) return `${sentence(final.text)} The score was ${points}.`;
  const deficit = Math.max(0, ...downs.map((down) => -leadOf(down, first)));
  const comeback = deficit > 0 ? ` came from ${counted(deficit, 'point')} down to` : '';
  return `${ahead}${comeback} beat ${behind} ${points}${/^overtime/i.test(period) ? ' in overtime' : ''}.`;
}

function scores({ view: { teams }, downs }: Story): string[] {
  const scoring = downs.filter((down) => bigMomentOf(down) === 'score');
  return scoring.slice(-MOST_SCORES).map(({ period, scored, call }, at) => {
    const earlier = scoring.length - MOST_SCORES;
    const opening = at === 0 && earlier > 0 ? `After ${counted(earlier, 'earlier score')}: ` : '';
    return `${opening}${period}, ${counted(scored!.points, 'point')} for ${teams[scored!.team].name}. ${sentence(call.text)}`;
  });
}

function longestPlay({ view: { teams }, downs }: Story): string | undefined {
  const gains = downs.flatMap(({ advance }) =>
    advance && advance.kind in PLAY_NAMES && advance.yards >= 1 ? advance : [],
  );
  const best = cheapest(gains, ({ yards }) => -yards);
  return (
    best &&
    `The longest play was a ${PLAY_NAMES[best.kind]} of ${counted(Math.round(best.yards), 'yard')} by ${teams[best.team].name}.`
  );
}

function turnovers({ view: { teams }, downs }: Story): string | undefined {
  const parts = TEAMS.flatMap((team) => {
    const count = downs.filter(({ lostBy }) => lostBy === team).length;
    return count > 0 ? `${teams[team].name} had ${counted(count, 'turnover')}` : [];
  });
  return parts.length > 0 ? `${LIST.format(parts)}.` : undefined;
}

function reviews({ downs }: Story): string | undefined {
  const count = (status: FilmDown['call']['status']): number =>
    downs.filter(({ call }) => call.status === status).length;
  const parts = [
    count('overturned') > 0 && `overturned ${counted(count('overturned'), 'call')}`,
    count('stands') > 0 && `upheld ${counted(count('stands'), 'call')}`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Officials ${LIST.format(parts)}.` : undefined;
}

const stars = ({ view }: Story): string[] =>
  TEAMS.flatMap((team) => {
    const players = topPlayersOf(view, team).map(({ player, figures }) => `${player}, ${figures}`);
    return players.length > 0 ? `For ${view.teams[team].name}: ${players.join('; ')}.` : [];
  });

/** A few short paragraphs, with nothing in them that the log does not say. */
export function recapOf(view: GameView, downs: readonly FilmDown[]): string[] {
  const story = { view, downs };
  const notes = [longestPlay(story), turnovers(story), reviews(story)].filter(Boolean).join(' ');
  return [result(story), ...scores(story), notes, ...stars(story)].filter(Boolean);
}
