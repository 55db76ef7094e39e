import type { ReactNode } from 'react';
import styles from './guide-steps.module.css';

const WITH_CAMERA = ['Teams', 'Mount', 'Lines', 'Table check', 'First down'] as const;
const WITHOUT_CAMERA = ['Teams', 'Play'] as const;

type Props = { readonly at: (typeof WITH_CAMERA)[number]; readonly withCamera?: boolean };

/** How far a newcomer has come on the way to a first game. */
export function GuideSteps({ at, withCamera = true }: Props): ReactNode {
  const steps: readonly string[] = withCamera ? WITH_CAMERA : WITHOUT_CAMERA;
  const current = steps.indexOf(at);
  return (
    <ol className={styles.steps} aria-label={`Step ${current + 1} of ${steps.length}`}>
      {steps.map((name, index) => (
        <li key={name} className={index < current ? styles.done : undefined} aria-current={name === at && 'step'}>
          <b aria-hidden>{index < current ? '✓' : index + 1}</b> {name}
        </li>
      ))}
    </ol>
  );
}
