import { useRef, type ReactNode } from 'react';

type Props = {
  readonly accept?: string;
  readonly className?: string;
  readonly onFile: (file: File) => void;
  readonly children: ReactNode;
};

export function FileButton({ accept, className, onFile, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
