import type { ReactNode } from 'react';
import type { CardView } from '../../../engine/combine/cards';
import type { Ring } from '../../components/board/scene';
import type { Entry, Timekeeper } from './timekeeper';

/** A station is where the bases run: the camera's board, or the demo's. `children` go beside the board. */
export type StationProps = {
  readonly timekeeper: Timekeeper;
  readonly cards: readonly CardView[];
  readonly drillChoice: ReactNode;
  readonly children: ReactNode;
};

export const ringsFor = (entries: readonly Entry[], cards: readonly CardView[]): Ring[] =>
  entries.map(({ baseId, cardId }) => {
    const card = cards.find(({ id }) => id === cardId);
    if (!card) return { id: baseId, tone: 'picked' };
    return card.question
      ? { id: baseId, tone: 'unsure', label: `${card.title}?` }
      : { id: baseId, tone: 'holder', label: card.title };
  });
