import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { FileButton, Message, Page } from '../../components/controls';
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

  async function open(file: File): Promise<void> {
    setOpening({ name: file.name });
    try {
      if (await isZip(file)) navigate(reviewPath(await importPlayFile(file, file.name)));
      else {
        (await openVideoFile(file)).close();
        setFootage({ file, key: performance.now() });
        navigate('/review?video');
      }
      setOpening({});
    } catch (error) {
      setOpening({ fault: messageOf(error) });
      if (String(query) !== '') navigate('/review');
    }
  }
  useDrop((file) => void open(file));

  const playId = query.get('play');
  if (playId) return <StoredPlay key={playId} id={playId} gameId={query.get('game') ?? undefined} />;
  if (footage && query.has('video')) return <Footage key={footage.key} file={footage.file} />;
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
