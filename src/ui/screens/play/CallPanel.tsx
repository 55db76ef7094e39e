import type { ReactNode } from 'react';
import { replayIdOf } from '../../../engine/review/replay-id';
import type { Ruling } from '../../../rules/core';
import { foulWords } from '../../../rules/football/shared/words';
import { Link, Message } from '../../components/controls';
import { reviewPath } from '../../platform/browser/paths';
import { recording } from '../../platform/recorder/recording-state';
import { useStore } from '../../platform/state';
import { useSession } from '../../session/camera/session';
import { CloseUp } from './CloseUp';
import { Receivers } from './Receivers';
import type { SinglePlay } from './use-play';
import styles from './play.module.css';

export function CallPanel({ play, ruling }: { readonly play: SinglePlay; readonly ruling: Ruling }): ReactNode {
  const { frozen, source, feed } = useSession();
  const { fault } = useStore(recording);
  const { record } = play;
  const hasReceivers = Object.keys(record?.receivers ?? {}).length > 0;
  const hasNext = source?.kind === 'camera' || feed !== 'ended';
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>The call</h2>
        <span className={`badge ${ruling.certain ? 'good' : 'warning'}`}>{ruling.certain ? 'Clear' : 'Unsure'}</span>
      </div>
      {frozen && !hasReceivers && <CloseUp frozen={frozen} />}
      {!ruling.certain && <Message tone="warning">{ruling.doubt ?? 'An official should look at this one.'}</Message>}
      {record && hasReceivers && <Receivers record={record} />}
      {!record && source?.kind === 'camera' && <p className="muted">Switch the board off.</p>}
      {record && (
        <>
          {hasNext && (
            <button className="primary big" onClick={play.next}>
              Next play
            </button>
          )}
          {source?.kind !== 'camera' && (
            <button className={hasNext ? '' : 'primary big'} onClick={play.again}>
              {source?.kind === 'demo' ? 'Call it yourself' : 'Back to the start'}
            </button>
          )}
          <Link className="button" to={reviewPath(replayIdOf(record))}>
            Review frame by frame
          </Link>
          {record.fouls.length > 0 && (
            <details>
              <summary>Formation fouls: {record.fouls.length}</summary>
              <ul className={`muted fine-print ${styles.notes}`}>
                {record.fouls.map((foul, index) => (
                  <li key={index}>{foulWords(foul)}</li>
                ))}
              </ul>
            </details>
          )}
          {fault && <p className="muted fine-print">{fault.message}</p>}
        </>
      )}
    </section>
  );
}
