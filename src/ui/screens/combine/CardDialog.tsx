import { useState, type ReactNode } from 'react';
import type { CardView } from '../../../engine/combine/cards';
import { possibleTwins, withCard, withMerged, withoutCard } from '../../../engine/combine/corrections';
import { MOST_CARD_LETTERS } from '../../../engine/combine/sheet';
import type { Team } from '../../../rules/core';
import { ConfirmDelete, Dialog, Select } from '../../components/controls';
import { RosterPicker } from './RosterPicker';
import { RunList } from './RunList';
import type { SheetProps } from './sheet-props';

type Props = SheetProps & {
  readonly card: CardView;
  readonly cards: readonly CardView[];
  readonly teams: readonly Team[];
  onClose(): void;
};

export function CardDialog(props: Props): ReactNode {
  const { card, cards, teams, sheet, change, onClose } = props;
  const [isDeleting, setDeleting] = useState(false);
  const [twinId, setTwinId] = useState('');
  const twinIds = possibleTwins(sheet, card.id).map(({ id }) => id);
  const twins = cards.filter(({ id }) => twinIds.includes(id));

  function rename(text: string): void {
    const name = text.trim();
    if (name) change((now) => withCard(now, card.id, { name }));
  }

  if (isDeleting)
    return (
      <ConfirmDelete
        what={`the card of ${card.title}`}
        onDelete={() => change((now) => withoutCard(now, card.id))}
        onClose={() => setDeleting(false)}
      >
        Its runs go with it.
      </ConfirmDelete>
    );
  return (
    <Dialog title={card.title} onClose={onClose}>
      <label className="field">
        Name of the base
        <input
          defaultValue={card.name}
          maxLength={MOST_CARD_LETTERS}
          autoComplete="off"
          onChange={({ target }) => rename(target.value)}
        />
      </label>
      <RosterPicker
        player={card.player}
        teams={teams}
        onPick={(player) => change((now) => withCard(now, card.id, { player }))}
      />
      {twins.length > 0 && (
        <Select
          label="The same base as"
          options={[['', 'No other card'], ...twins.map(({ id, title }) => [id, title] as const)]}
          value={twinId}
          onChange={setTwinId}
        />
      )}
      {twinIds.includes(twinId) && (
        <button className="primary" onClick={() => change((now) => withMerged(now, card.id, twinId))}>
          Put these runs on that card
        </button>
      )}
      <RunList {...props} />
      <div className="row spread">
        <button className="danger" onClick={() => setDeleting(true)}>
          Delete the card
        </button>
        <button className="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
