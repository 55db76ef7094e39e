import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Booth } from '../../components/booth/Booth';
import type { GameLink } from '../../components/booth/ruling/game-link';
import { Link, Message, Page } from '../../components/controls';
import { recording } from '../../platform/recorder/recording-state';
import { messageOf, useStore } from '../../platform/state';
import { loadPlay, markDisputed, onPlayChanged, type KeptPlay } from '../../platform/storage/replay-store';
import { linkToGame } from '../game/game-link';

type Loaded = { readonly kept?: KeptPlay; readonly fault?: string };

/** The tracks of a play that has just ended are stored first, and its video follows within moments. */
function useKeptPlay(id: string): Loaded {
  const [loaded, setLoaded] = useState<Loaded>({});
  useEffect(() => {
    let isComplete = false;
    let isMarked = false;
    async function load(): Promise<void> {
      const kept = await loadPlay(id);
      if (isComplete) return;
      isComplete = kept?.video !== undefined;
      setLoaded(kept ? { kept } : { fault: 'This play is not stored on this device.' });
      if (!kept || isMarked) return;
      isMarked = true;
      // Where storage is full the play can still be watched.
      markDisputed(id).catch(() => {});
    }
    const reload = (): void => void load().catch((error) => setLoaded({ fault: messageOf(error) }));
    reload();
    return onPlayChanged((changed) => changed === id && !isComplete && reload());
  }, [id]);
  return loaded;
}

type Props = {
  readonly id: string;
  /** Left out, the play's game is looked for on this device. */
  readonly link?: GameLink;
  /** For a play that came as a file, and so does not know its game. */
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
            {fault} {whyNot ?? 'A play is kept on the device whose camera saw it.'}
          </Message>
        )}
      </Page>
    );
  }
  return (
    <Booth kept={kept} link={link} back={back}>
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
