import type { ReactNode } from 'react';
import { callWords } from '../../../rules/football/shared/words';
import { RULEBOOK, type SinglePlay } from './use-play';
import styles from './play.module.css';

/** The call in a coach's words, as a broadcast's lower third. */
export function CallBanner({ play: { ruling, record, plan } }: { readonly play: SinglePlay }): ReactNode {
  const play = { rulebook: RULEBOOK, scrimmageYard: plan.scrimmageYard, attack: plan.attack ?? 'right' };
  return (
    <div role="status" aria-label="The call">
      {ruling && (
        <p className={`${styles.banner} ${ruling.certain ? '' : styles.unsure}`}>
          {callWords(record ?? { play, ruling }).text}
        </p>
      )}
    </div>
  );
}
