import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import styles from './pairing.module.css';

type Props = { readonly content: string | readonly number[]; readonly label: string; readonly className?: string };

export function QrCode({ content, label, className = '' }: Props): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(content, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [content]);
  return (
    <svg className={`${styles.qrCode} ${className}`} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
