import type { ReactNode } from 'react';

const SIGNS = { info: 'i', good: '✓', warning: '!', error: '✕' } as const;

type Props = { readonly tone?: keyof typeof SIGNS; readonly action?: ReactNode; readonly children: ReactNode };

/** Shows nothing while it has nothing to say. */
export function Message({ tone = 'info', action, children }: Props): ReactNode {
  if (!children) return null;
  return (
    <div className={`message ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <span className="message-sign" aria-hidden>
        {SIGNS[tone]}
      </span>
      <div className="message-text">{children}</div>
      {action}
    </div>
  );
}
