import { useRef, useState, type ReactNode } from 'react';
import styles from './broadcast.module.css';

type Props = { readonly label: string; readonly url: string; readonly primary?: boolean };

/** An address to copy. */
export function Address({ label, url, primary = false }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    // Where the clipboard is refused, the address is left selected for Ctrl+C.
    input.current!.select();
    await navigator.clipboard?.writeText(url).then(
      () => setCopied(url),
      () => setCopied(undefined),
    );
  }
  return (
    <div className={styles.address}>
      <label className="field">
        {label}
        <input ref={input} readOnly value={url} onFocus={({ target }) => target.select()} />
      </label>
      <button className={primary ? 'primary' : ''} onClick={copy} aria-live="polite">
        {copied === url ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
