import type { ReactNode } from 'react';
import styles from './controls.module.css';

type Props = { readonly children: string; readonly detail?: string; readonly isLarge?: boolean };

/** What the steps under it answer. Hands-off mode speaks it. */
export const Question = ({ children, detail, isLarge }: Props): ReactNode => (
  <p className={`${styles.question} ${isLarge ? styles.large : ''}`} data-cue={children}>
    {children}
    {detail && <small>{detail}</small>}
  </p>
);
