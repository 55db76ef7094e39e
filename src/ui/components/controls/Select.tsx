import type { ReactNode } from 'react';

type Props<Value> = {
  readonly label: string;
  /** Leaves the label to screen readers. */
  readonly bare?: boolean;
  readonly options?: readonly (readonly [value: Value, label: ReactNode])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Options that come first, such as groups. Their values are text. */
  readonly children?: ReactNode;
};

/** One of many, from a list. */
export function Select<Value extends string | number>(props: Props<Value>): ReactNode {
  const { label, bare, options = [], value, onChange, children } = props;
  const pick = (text: string): void => onChange((typeof value === 'number' ? Number(text) : text) as Value);
  const list = (
    <select aria-label={bare ? label : undefined} value={value} onChange={({ target }) => pick(target.value)}>
      {children}
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
  if (bare) return list;
  return (
    <label className="field">
      {label}
      {list}
    </label>
  );
}
