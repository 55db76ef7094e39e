import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

type Props = {
  readonly onClick: () => void;
  /** Presses itself after this long, for a screen that nobody can reach. A new `key` starts the count again. */
  readonly afterSeconds?: number;
  readonly children: ReactNode;
};

/** Lets a clicker's Enter press the button, without taking the focus from someone who is using another control. */
export function focusIfIdle(button: HTMLElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

function Countdown({ seconds, onZero }: { readonly seconds: number; readonly onZero: () => void }): ReactNode {
  const [left, setLeft] = useState(seconds);
  const tick = useEffectEvent(() => (left > 1 ? setLeft(left - 1) : onZero()));
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  return <span aria-hidden>· {left}</span>;
}

/** The one big button that ends a step. */
export function GoOnButton({ onClick, afterSeconds, children }: Props): ReactNode {
  return (
    <button className="primary big" onClick={onClick} ref={focusIfIdle}>
      {children}
      {afterSeconds !== undefined && <Countdown seconds={afterSeconds} onZero={onClick} />}
    </button>
  );
}
