import { useEffect } from 'react';
import { say } from './speech';

/** While a camera is being aimed, findings come and go faster than they can be said. */
const LASTING_MS = 1500;

/** Speaks the words once they have lasted. */
export function useSaid(words: string | false | undefined, { after = true } = {}): void {
  useEffect(() => {
    if (!words) return;
    const timer = setTimeout(say, LASTING_MS, words, { after });
    return () => clearTimeout(timer);
  }, [words, after]);
}
