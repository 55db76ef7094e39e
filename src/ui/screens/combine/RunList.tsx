import type { ReactNode } from 'react';
import type { CardView } from '../../../engine/combine/cards';
import { withDiscarded, withRunOn, withRunOnNewCard } from '../../../engine/combine/corrections';
import { DRILL_NAMES } from '../../../engine/combine/drills';
import type { Run } from '../../../engine/combine/sheet';
import { noteOn } from '../../../engine/combine/words';
import { Select } from '../../components/controls';
import { newId } from '../../platform/storage/new-id';
import { runText } from './figures';
import type { SheetProps } from './sheet-props';
import styles from './combine.module.css';

const WHEN = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
const NEW_CARD = '';

type Props = SheetProps & { readonly card: CardView; readonly cards: readonly CardView[] };

/** A card's runs, latest first. Each can be discarded, or given to the base that really ran it. */
export function RunList({ card, cards, units, change }: Props): ReactNode {
  const owners = [
    ...cards.map(({ id, title }) => [id, id === card.id ? `Run by ${title}` : `No, by ${title}`] as const),
    [NEW_CARD, 'No, by a new base'] as const,
  ];
  const give = ({ id }: Run, cardId: string): void =>
    change((now) => (cardId === NEW_CARD ? withRunOnNewCard(now, id, newId()) : withRunOn(now, id, cardId)));
  return (
    <ul className={styles.runs} aria-label="Runs">
      {card.runs.toReversed().map((run) => (
        <li key={run.id} className="stack tight">
          <p>
            <span className="eyebrow">
              {DRILL_NAMES[run.drill]} · {WHEN.format(run.ranAt)}
            </span>
            {run.isDiscarded ? <s>{runText(run, units)}</s> : <strong>{runText(run, units)}</strong>}
            <span className="muted">{noteOn(run, run.drill)}</span>
          </p>
          <div className="two-columns">
            <Select bare label="Who ran it" options={owners} value={card.id} onChange={(cardId) => give(run, cardId)} />
            <button onClick={() => change((now) => withDiscarded(now, [run.id], !run.isDiscarded))}>
              {run.isDiscarded ? 'Count it' : 'Discard'}
            </button>
          </div>
        </li>
      ))}
    </ul>
  );
}
