import type { ReactNode } from 'react';

type Props = {
  readonly name: string;
  readonly value?: string;
  readonly unit?: string;
  readonly notes: readonly (string | undefined | false)[];
};

/** One of a card's figures. A dash stands for one that was not measured. */
export const Figure = ({ name, value, unit, notes }: Props): ReactNode => (
  <div>
    <dt className="eyebrow">{name}</dt>
    <dd>
      <strong>{value ?? '–'}</strong> {unit}
      {notes.map((note, at) => note && <small key={at}>{note}</small>)}
    </dd>
  </div>
);
