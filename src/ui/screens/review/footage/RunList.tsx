import type { ReactNode } from 'react';
import { timeText } from '../../../../engine/review/words';
import { frameFrom } from '../../../../geometry';
import { counted } from '../../../../rules/core';
import type { Reel } from '../../../components/booth/transport/reel';
import { Message } from '../../../components/controls';
import type { JobState } from '../../../platform/booth/use-job';
import { useStore } from '../../../platform/state';
import styles from './footage.module.css';

type Props = {
  readonly reel: Reel;
  readonly split: JobState<'split'>;
  readonly onCancel: () => void;
  readonly onRestart: () => void;
  /** With a frame that shows part of the field. */
  readonly onNameLine: (index: number) => void;
};

/** The runs of the board in a recording, as they are found. */
export function RunList({ reel, split, onCancel, onRestart, onNameLine }: Props): ReactNode {
  const { index } = useStore(reel.state);
  const { status, fraction = 0, fault } = split;
  const { runs = [], unseen = [], noField, linesAt, brokenAt } = split.answer ?? split;
  const { times } = reel;
  return (
    <section className="panel stack">
      <h2>Plays in this video</h2>
      {status === 'running' && (
        <div className="row">
          <label className="job-progress">
            Finding plays: {Math.floor(100 * fraction)}%
            <progress value={fraction} />
          </label>
          <button onClick={onCancel}>Cancel</button>
        </div>
      )}
      {noField?.inView ? (
        <>
          <p>Part of the field is in view. Name one of its lines, and the plays can be found.</p>
          <button onClick={() => onNameLine(frameFrom(times, linesAt!))}>Name a yard line</button>
        </>
      ) : (
        noField && <Message tone="warning">{noField.message} You can still step through the video.</Message>
      )}
      <Message tone="error">{fault}</Message>
      {(status === 'idle' || fault) && <button onClick={onRestart}>Look for plays again</button>}
      {status === 'done' && !noField && (
        <p role="status" className="muted">
          {runs.length === 0 ? 'The board never ran.' : `${counted(runs.length, 'play')} found.`}
        </p>
      )}
      {unseen.length > 0 && (
        <Message tone="warning">
          The field is out of view{' '}
          {unseen.map(({ from, to }) => `from ${timeText(from)} to ${timeText(to)}`).join(', ')}, so a play there is not
          listed.
        </Message>
      )}
      {brokenAt !== undefined && (
        <Message tone="warning">No play after {timeText(brokenAt)} is listed: the file breaks off there.</Message>
      )}
      <ol className={`rows ${styles.runList}`}>
        {runs.map(({ first, last }, at) => (
          <li key={first}>
            <button className="plain" aria-current={index >= first && index <= last} onClick={() => reel.seek(first)}>
              <b>Play {at + 1}</b>
              <small>
                at {timeText(times[first])}, for {(times[last] - times[first]).toFixed(1)} s
              </small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
