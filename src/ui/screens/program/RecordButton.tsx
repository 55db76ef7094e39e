import { useEffect, useState, type ReactNode } from 'react';
import { clockText } from '../../../rules/core';
import type { Recording } from './use-recording';

export function RecordButton({ recording: { sinceMs, toggle } }: { readonly recording: Recording }): ReactNode {
  const [nowMs, setNowMs] = useState(0);
  useEffect(() => {
    if (sinceMs === undefined) return undefined;
    const ticking = setInterval(() => setNowMs(performance.now()), 500);
    return () => clearInterval(ticking);
  }, [sinceMs]);
  if (sinceMs === undefined) return <button onClick={toggle}>● Record</button>;
  return (
    <button className="danger" onClick={toggle}>
      ■ Stop and save {clockText(Math.floor(Math.max(0, nowMs - sinceMs) / 1000))}
    </button>
  );
}
