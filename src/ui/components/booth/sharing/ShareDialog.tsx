import { useEffect, useRef, useState, type ReactNode } from 'react';
import { download, safeName } from '../../../platform/browser/download';
import { messageOf } from '../../../platform/state';
import { packPlay } from '../../../platform/storage/play-files';
import type { KeptPlay } from '../../../platform/storage/replay-store';
import { Dialog, Message } from '../../controls';
import { annotatedClip } from './annotated-clip';
import { evidencePicture } from './evidence-picture';
import type { Exhibit } from './exhibit';

type Props = { readonly exhibit: Exhibit; readonly kept: KeptPlay; readonly onClose: () => void };

const LONGEST_NAME = 60;

export function ShareDialog({ exhibit, kept, onClose }: Props): ReactNode {
  const [state, setState] = useState<{ isBusy?: boolean; fraction?: number; saved?: string; fault?: string }>({});
  const making = useRef<AbortController>(undefined);
  useEffect(() => () => making.current?.abort(), []);

  const clip = (signal: AbortSignal): Promise<Blob> =>
    annotatedClip(exhibit, signal, (fraction) => setState({ isBusy: true, fraction }));
  const offers = [
    [
      'Evidence picture',
      'One page: before, at and after, with the gap, the spot and the rule.',
      '.png',
      () => evidencePicture(exhibit),
    ],
    ['Annotated clip', 'A video that slows into the call, with the loupe beside it.', '.mp4', clip],
    [
      'Play file',
      'Video, set-up and tracks, to open on another device or attach to a bug report.',
      '.play.zip',
      () => packPlay(kept),
    ],
  ] as const;

  async function save(ending: string, make: (signal: AbortSignal) => Promise<Blob>): Promise<void> {
    if (state.isBusy) return;
    making.current = new AbortController();
    setState({ isBusy: true });
    try {
      const saved = safeName(kept.replay.title.slice(0, LONGEST_NAME)).toLowerCase() + ending;
      download(saved, await make(making.current.signal));
      setState({ saved });
    } catch (error) {
      setState({ fault: messageOf(error) });
    }
  }

  return (
    <Dialog title="Share this play" onClose={onClose}>
      <ul className="rows">
        {offers.map(([name, detail, ending, make]) => (
          <li key={name}>
            <button className="plain" aria-disabled={state.isBusy} onClick={() => save(ending, make)}>
              <span>
                <b>{name}</b>
                <small>{detail}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {state.isBusy && <progress aria-label="Making the file" value={state.fraction} />}
      {state.saved && <Message tone="good">Saved as {state.saved}</Message>}
      <Message tone="error">{state.fault}</Message>
    </Dialog>
  );
}
