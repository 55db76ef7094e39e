import { useEffect, useState, type ReactNode } from 'react';
import type { Telecast, TelecastCall } from '../../../engine/relay/telecast';
import { doubtName } from '../../../rules/core/words';
import styles from './overlay.module.css';

const SHOWN_MS = 7000;

const KICKERS: Record<Exclude<TelecastCall['status'], 'too-close'>, string> = {
  called: '',
  'under-review': 'Under review',
  stands: 'The call stands',
  overturned: 'Overturned',
};

/** A referee that does not say what is news has each change of call announced. */
const keyOf = ({ call, news }: Telecast): string => (call ? `${news} ${call.id} ${call.status} ${call.text}` : '');

/** Announces each call once. A review stays up until it ends. */
export function Banner({ game }: { readonly game: Telecast }): ReactNode {
  const { call, news, teams } = game;
  const key = keyOf(game);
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
  if (!call || ((news === null || done.includes(key)) && call.status !== 'under-review')) return null;
  const kicker = call.status === 'too-close' ? doubtName(call.doubt) : KICKERS[call.status];
  return (
    <section key={key} className={styles.banner} data-status={call.status} role="status">
      {kicker && <span className={styles.kicker}>{kicker}</span>}
      {call.headline && (
        <strong style={call.team === undefined ? undefined : { borderColor: teams[call.team].color }}>
          {call.headline}
        </strong>
      )}
      <p>{call.text}</p>
    </section>
  );
}
