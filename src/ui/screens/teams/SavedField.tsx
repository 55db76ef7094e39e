import type { ComponentProps, ReactNode } from 'react';

type Props = Omit<ComponentProps<'input'>, 'value'> & {
  readonly value?: string;
  /** Resolves with whether it was saved. */
  readonly onSave: (text: string) => Promise<boolean>;
};

/** A field that is saved on leaving it, or on Enter. What cannot be saved goes back to what it was. */
export function SavedField({ value = '', onSave, ...input }: Props): ReactNode {
  async function save(field: HTMLInputElement): Promise<void> {
    const text = field.value.trim();
    if (text !== value && !(await onSave(text))) field.value = value;
  }
  return (
    <input
      key={value}
      {...input}
      autoComplete="off"
      defaultValue={value}
      onBlur={({ target }) => void save(target)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
