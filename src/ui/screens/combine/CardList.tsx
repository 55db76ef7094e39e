import { useState, type ReactNode } from 'react';
import type { CardView } from '../../../engine/combine/cards';
import { cardsCsv } from '../../../engine/combine/cards-csv';
import { DRILL_NAMES } from '../../../engine/combine/drills';
import { ranked, type Order } from '../../../engine/combine/ranking';
import { EMPTY_SHEET } from '../../../engine/combine/sheet';
import { counted, type Team } from '../../../rules/core';
import { ConfirmDelete, Select } from '../../components/controls';
import { DISTANCE_UNITS } from '../../components/game/distances';
import { prefer } from '../../platform/settings/preferences';
import { dayOf, exportCsv } from '../../session/game/export';
import { CardDialog } from './CardDialog';
import { CardTile } from './CardTile';
import { LineUpQuestion } from './LineUpQuestion';
import type { SheetProps } from './sheet-props';
import styles from './combine.module.css';

const ORDERS: readonly (readonly [Order, string])[] = [
  ['lane', 'By lane'],
  ['speed', 'By speed'],
  ['forty', 'By 40 time'],
  ['drift', 'Straightest first'],
  ['steadiness', 'Steadiest first'],
  ['fastest', `By ${DRILL_NAMES.fastest}`],
  ['strongest', `By ${DRILL_NAMES.strongest}`],
  ['name', 'By name'],
];

type Props = SheetProps & {
  readonly cards: readonly CardView[];
  readonly teams: readonly Team[];
  readonly isDemo: boolean;
};

export function CardList({ cards, teams, isDemo, ...shared }: Props): ReactNode {
  const { sheet, units, change } = shared;
  const [order, setOrder] = useState<Order>('lane');
  const [editedId, setEditedId] = useState<string>();
  const [isClearing, setClearing] = useState(false);
  if (cards.length === 0)
    return <p className={`muted ${styles.noCards}`}>Each base that moves gets its card after its first run.</p>;

  const rows = ranked(cards, order);
  const edited = cards.find(({ id }) => id === editedId);
  const titleOf = (id: string): string => cards.find((card) => card.id === id)?.title ?? '';
  const save = (): void =>
    exportCsv(
      `combine ${isDemo ? 'demo' : dayOf(Date.now())}`,
      cardsCsv(
        rows.map(({ card }) => card),
        units === 'mm' ? 'mm' : 'in',
      ),
    );
  return (
    <section className={`stack ${styles.cards}`} aria-label="Cards">
      <LineUpQuestion sheet={sheet} change={change} />
      <div className={`row ${styles.tools}`}>
        <Select bare label="Sort by" options={ORDERS} value={order} onChange={setOrder} />
        <button onClick={save}>Export CSV</button>
      </div>
      <ul className={styles.grid}>
        {rows.map((row) => (
          <CardTile key={row.card.id} {...shared} {...row} titleOf={titleOf} onEdit={() => setEditedId(row.card.id)} />
        ))}
      </ul>
      <div className={`row ${styles.tools}`}>
        <Select
          label="Lengths in"
          options={DISTANCE_UNITS}
          value={units}
          onChange={(picked) => prefer({ units: picked })}
        />
        <button className="quiet" onClick={() => setClearing(true)}>
          Delete all
        </button>
      </div>
      {edited && (
        <CardDialog
          key={edited.id}
          {...shared}
          card={edited}
          cards={cards}
          teams={teams}
          onClose={() => setEditedId(undefined)}
        />
      )}
      {isClearing && (
        <ConfirmDelete
          what={counted(cards.length, 'card')}
          onDelete={() => change(() => EMPTY_SHEET)}
          onClose={() => setClearing(false)}
        >
          Every run goes too. To keep the figures, export them first.
        </ConfirmDelete>
      )}
    </section>
  );
}
