import { useEffect, useState } from 'react';
import type { GameCommand } from '../../../../engine/game/log';
import type { GameView, Line } from '../../../../engine/game/view';
import type { PlayRecord } from '../../../../engine/record/types';
import type { Review } from '../../../../engine/review/replay';
import { VERDICT_NAMES } from '../../../../engine/review/words';
import { reportOf } from '../../../../rules/core';
import { messageOf } from '../../../platform/state';
import type { GameLink } from './game-link';

export type PlayInGame = {
  readonly view?: GameView;
  /** The play's entry, while it stands. */
  readonly line?: Line;
  /** Why a ruling cannot go into the game. */
  readonly fault?: string;
  /** Enters a ruling. It does nothing for a play that is in no game. */
  rule(review: Review, finding: PlayRecord): Promise<void>;
  putUnderReview(): Promise<void>;
};

const lineIn = (view: GameView | undefined, playId: string): Line | undefined =>
  view?.playByPlay.findLast(({ evidence, status }) => evidence === playId && status === 'stands');

function commandFor(target: number, { verdict, reason, ruling }: Review, finding: PlayRecord): GameCommand {
  const note = `${VERDICT_NAMES[verdict]}: ${reason}`;
  if (verdict !== 'overturned') return { type: 'review', target, open: false, note };
  if (ruling.kind === 'live') return { type: 'wave-off', target, note };
  return { type: 'overrule', target, answer: reportOf({ ...finding, ruling }), note };
}

export function usePlayInGame(link: GameLink | undefined, playId: string): PlayInGame {
  const [{ view, fault }, setSeen] = useState<{ view?: GameView; fault?: string }>({});
  useEffect(() => {
    link?.view().then(
      (latest) => setSeen({ view: latest }),
      (error) => setSeen({ fault: messageOf(error) }),
    );
  }, [link]);

  async function send(command: (target: number) => GameCommand): Promise<void> {
    if (!link || !lineIn(view, playId)) return;
    const line = lineIn(await link.view(), playId);
    if (!line) throw new Error('This play has been taken out of the game.');
    await link.send(command(line.id));
    setSeen({ view: await link.view() });
  }

  const line = lineIn(view, playId);
  return {
    view,
    line,
    fault: fault ?? (view && !line ? 'This play is not a call that stands in its game.' : undefined),
    rule: (review, finding) => send((target) => commandFor(target, review, finding)),
    putUnderReview: () =>
      send((target) => ({ type: 'review', target, open: true })).catch((error) => setSeen({ fault: messageOf(error) })),
  };
}
