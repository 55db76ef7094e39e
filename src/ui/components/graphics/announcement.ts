import { useEffect, useState } from 'react';
import type { Telecast, TelecastCall } from '../../../engine/relay/telecast';
import { doubtName } from '../../../rules/core/words';
import type { Paint } from './team-style';

const SHOWN_MS = 7000;

const AMBER = { background: '#ffb020', color: '#161200' };

/** What goes before a call's headline, if anything does. */
export function kickerOf({ status, doubt }: TelecastCall): { text: string; paint: Paint } | undefined {
  switch (status) {
    case 'called':
      return undefined;
    case 'too-close':
      return { text: doubtName(doubt), paint: AMBER };
    case 'under-review':
      return { text: 'Under review', paint: AMBER };
    case 'stands':
      return { text: 'The call stands', paint: { ...AMBER, background: '#4ade80' } };
    case 'overturned':
      return { text: 'Overturned', paint: { background: '#c81e1e', color: '#fff' } };
  }
}

/** A referee that does not say what is news has each change of call announced. */
export const newsKeyOf = ({ call, news }: Telecast): string =>
  call ? `${news} ${call.id} ${call.status} ${call.text}` : '';

/** Gives each of a game's calls once, for a while. A review stays until it ends. */
export function useAnnouncedCall(game: Telecast): TelecastCall | undefined {
  const { call, news } = game;
  const key = newsKeyOf(game);
  // A call is not announced if it was there when the page opened, or if Undo brought it back.
  const [done, setDone] = useState([key]);
  useEffect(() => {
    const finish = (): void => setDone((keys) => [...keys.filter((each) => each !== key).slice(-20), key]);
    const timer = setTimeout(finish, SHOWN_MS);
    return () => {
      clearTimeout(timer);
      finish();
    };
  }, [key]);
  return (news === null || done.includes(key)) && call?.status !== 'under-review' ? undefined : call;
}
