import { useMemo, type ReactNode } from 'react';
import { Booth } from '../../components/booth/Booth';
import type { GameLink } from '../../components/booth/ruling/game-link';
import { Link, Message, Page } from '../../components/controls';
import { recording } from '../../platform/recorder/recording-state';
import { useStore } from '../../platform/state';
import { linkToGame } from '../game/game-link';
import { useKeptPlay } from './use-kept-play';

type Props = {
  readonly id: string;
  /** Left out, the play's game is looked for on this device. */
  readonly link?: GameLink;
  /** The game from which the review was asked for. A play that came as a file does not know its own. */
  readonly gameId?: string;
};

export function StoredPlay({ id, link: given, gameId: named }: Props): ReactNode {
  const { kept, fault } = useKeptPlay(id);
  const { unfinished, fault: recordingFault } = useStore(recording);
  const gameId = kept?.replay.gameId ?? named;
  const link = useMemo(() => given ?? (gameId ? linkToGame(gameId) : undefined), [given, gameId]);
  const isComing = unfinished.includes(id);
  const whyNot = recordingFault?.id === id ? recordingFault.message : undefined;
  const back = (
    <Link className="button" to={link?.back ?? '/review'}>
      {link ? 'Back to the game' : 'All plays'}
    </Link>
  );
  if (!kept) {
    return (
      <Page title="Replay booth" actions={back}>
        {fault && !isComing && (
          <Message tone="warning">
            {fault} {whyNot}
          </Message>
        )}
      </Page>
    );
  }
  return (
    <Booth kept={kept} link={link} isCalledFor={Boolean(given ?? named)} back={back}>
      {!kept.video && (
        <Message>
          {isComing
            ? 'The video is on its way.'
            : `This play has no video. ${whyNot ?? 'It may have made way for newer ones.'} Its tracks are all here.`}
        </Message>
      )}
    </Booth>
  );
}
