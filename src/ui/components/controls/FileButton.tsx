import { useRef, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';

type Props = Pick<ComponentProps<'input'>, 'accept' | 'multiple' | 'className' | 'disabled' | 'children'> & {
  readonly onFile: (file: File, ...others: File[]) => void;
};

export function FileButton({ accept, multiple, onFile, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file, ...others] = target.files ?? [];
    // Otherwise choosing the same file again would do nothing.
    target.value = '';
    if (file) onFile(file, ...others);
  }
  return (
    <>
      <button type="button" {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} multiple={multiple} hidden onChange={take} />
    </>
  );
}
