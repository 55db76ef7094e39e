import { useId, type ReactNode } from 'react';

type Props<Value extends string> = {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
  /** Leaves the label to screen readers. */
  readonly bare?: boolean;
};

/** One of a few, as a row of large buttons. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  onChange,
  disabled,
  bare,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="choice" disabled={disabled}>
      <legend className={bare ? 'visually-hidden' : undefined}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
