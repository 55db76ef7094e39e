import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { openPlay } from '../../components/booth/ruling/use-play-under-review';
import { Dialog, FileButton, Message, Page } from '../../components/controls';
import { reviewPath } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { messageOf } from '../../platform/state';
import { importPlayFile, isZip } from '../../platform/storage/play-files';
import { openVideoFile } from '../../platform/video/video-file';
import { StoredPlay } from '../../session/recording/StoredPlay';
import { Footage } from './footage/Footage';
import { Library } from './Library';
import styles from './review.module.css';

/** Calls back with any file that is dropped on the window, which the browser would otherwise leave the app to show. */
function useDrop(onFile: (file: File) => void): void {
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const listening = new AbortController();
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      take(file);
    };
    addEventListener('dragover', (event) => event.preventDefault(), listening);
    addEventListener('drop', drop, listening);
    return () => listening.abort();
  }, []);
}

/** `?play=ID` is a stored play, and `?video` the file that was just chosen. */
export default function ReviewScreen(): ReactNode {
  const { query } = useRoute();
  const [footage, setFootage] = useState<{ file: File; key: number }>();
  const [opening, setOpening] = useState<{ name?: string; fault?: string }>({});
  const [dropped, setDropped] = useState<File>();
  /** A file may mend the very play that is on show, which must then be loaded again. */
  const [imports, setImports] = useState(0);

  async function open(file: File): Promise<void> {
    setDropped(undefined);
    setOpening({ name: file.name });
    try {
      if (await isZip(file)) {
        navigate(reviewPath(await importPlayFile(file, file.name)));
        setImports((count) => count + 1);
      } else {
        (await openVideoFile(file)).close();
        setFootage({ file, key: performance.now() });
        navigate('/review?video');
      }
      setOpening({});
    } catch (error) {
      setOpening({ fault: messageOf(error) });
    }
  }
  useDrop((file) => (openPlay.get().hasDraft ? setDropped(file) : void open(file)));

  const playId = query.get('play');
  const shown = playId ? (
    <StoredPlay key={`${imports} ${playId}`} id={playId} gameId={query.get('game') ?? undefined} />
  ) : (
    footage && query.has('video') && <Footage key={footage.key} file={footage.file} />
  );
  if (shown) {
    const stay = (): void => setDropped(undefined);
    return (
      <>
        {shown}
        {dropped && (
          <Dialog title="Leave this play?" onClose={stay}>
            <p>Your corrections have had no ruling yet. They stay with the play, under Recorded plays.</p>
            <div className="row end">
              <button onClick={() => void open(dropped)}>Open the file</button>
              <button className="primary" onClick={stay}>
                Stay here
              </button>
            </div>
          </Dialog>
        )}
        {opening.fault && (
          <Dialog title="That file did not open" onClose={() => setOpening({})}>
            <Message tone="error">{opening.fault}</Message>
          </Dialog>
        )}
      </>
    );
  }
  return (
    <Page title="Replay booth">
      <section className={`panel ${styles.dropZone}`}>
        <h2>Settle it frame by frame</h2>
        <p className="muted">
          Choose or drop a video of a play or a whole game, or a play file from another table. It stays on this device.
        </p>
        <FileButton className="primary big" onFile={open}>
          Open a video or play file
        </FileButton>
      </section>
      {opening.name && <Message>Opening {opening.name}…</Message>}
      <Message tone="error">{opening.fault}</Message>
      <Library />
    </Page>
  );
}
