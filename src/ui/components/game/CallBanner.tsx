import type { CSSProperties, ReactNode } from 'react';
import type { CallView } from '../../../engine/game/view';
import { bannerWords } from './banner-words';
import styles from './call-banner.module.css';

export function CallBanner({ call }: { readonly call: CallView }): ReactNode {
  const { headline, text, doubt } = bannerWords(call);
  return (
    <section
      className={`${styles.banner} ${doubt === undefined ? '' : styles.unsure}`}
      style={{ '--letters': headline.length } as CSSProperties}
      aria-label="The ruling"
    >
      <strong>{headline}</strong>
      <p>{text}</p>
      {doubt && <small>{doubt}</small>}
    </section>
  );
}
