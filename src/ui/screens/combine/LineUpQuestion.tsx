import type { ReactNode } from 'react';
import { likelyTwin, withAllNew, withSuggestionsTaken } from '../../../engine/combine/corrections';
import { Message } from '../../components/controls';
import type { SheetProps } from './sheet-props';

/** One answer for all the cards that ask which base they are. */
export function LineUpQuestion({ sheet, change }: Omit<SheetProps, 'units'>): ReactNode {
  const asking = sheet.cards.filter(({ question }) => question);
  if (asking.length < 2) return null;
  const answers = (
    <div className="row">
      {asking.some((card) => likelyTwin(sheet, card)) && (
        <button onClick={() => change(withSuggestionsTaken)}>Same lanes as before</button>
      )}
      <button onClick={() => change(withAllNew)}>All new</button>
    </div>
  );
  return (
    <Message tone="warning" action={answers}>
      Which bases are these {asking.length}?
    </Message>
  );
}
