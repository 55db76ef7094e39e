import { useState, type ReactNode } from 'react';
import type { FilmDown } from '../../../engine/film/downs';
import type { GameView } from '../../../engine/game/view';
import { Message } from '../../components/controls';
import { recapOf } from './recap-text';

export function Recap({ view, downs }: { readonly view: GameView; readonly downs: readonly FilmDown[] }): ReactNode {
  const paragraphs = recapOf(view, downs);
  const text = paragraphs.join('\n\n');
  const [copied, setCopied] = useState<{ text: string; didWork: boolean }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, didWork: true });
    } catch {
      setCopied({ text, didWork: false });
    }
  }
  const didWork = copied?.text === text ? copied.didWork : undefined;
  return (
    <section className="panel stack" aria-label="Recap">
      <div className="row spread">
        <h2>Recap</h2>
        <button onClick={copy}>{didWork ? 'Copied' : 'Copy'}</button>
      </div>
      {didWork === false && <Message tone="warning">This browser would not copy it. Select the text instead.</Message>}
      {paragraphs.map((paragraph, at) => (
        <p key={at}>{at === 0 ? <strong>{paragraph}</strong> : paragraph}</p>
      ))}
    </section>
  );
}
