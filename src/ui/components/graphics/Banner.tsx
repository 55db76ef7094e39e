import { useEffect, type ReactNode } from 'react';
import type { Telecast, TelecastCall } from '../../../engine/relay/telecast';
import { kickerOf, newsKeyOf, useAnnouncedCall } from './announcement';
import styles from './overlay.module.css';

type Props = { readonly game: Telecast; readonly onAnnounce?: (call: TelecastCall | undefined) => void };

export function Banner({ game, onAnnounce }: Props): ReactNode {
  const call = useAnnouncedCall(game);
  useEffect(() => {
    onAnnounce?.(call);
    return () => onAnnounce?.(undefined);
  }, [call, onAnnounce]);
  if (!call) return null;
  const kicker = kickerOf(call);
  return (
    <section key={newsKeyOf(game)} className={styles.banner} data-status={call.status} role="status">
      {kicker && (
        <span className={styles.kicker} style={kicker.paint}>
          {kicker.text}
        </span>
      )}
      {call.headline && (
        <strong style={call.team === undefined ? undefined : { borderColor: game.teams[call.team].color }}>
          {call.headline}
        </strong>
      )}
      <p>{call.text}</p>
    </section>
  );
}
