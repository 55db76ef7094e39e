import { useMemo, useState, type ReactNode } from 'react';
import type { Corrections } from '../../../rules/football/judge/corrections';

import { Choice, Message } from '../controls';
import { GapChart } from './evidence/GapChart';
import type { Pair } from '../../../engine/review/gaps';
import { Loupe } from './evidence/Loupe';
import { decidingMoment, nearMisses, type PairMoment } from '../../../engine/review/moments';
import { NearMisses } from './evidence/NearMisses';
import { PairPicker } from './evidence/PairPicker';
import { PlayPicture } from './evidence/PlayPicture';
import { useShown } from './evidence/use-shown';
import { Calls } from './ruling/Calls';
import { findingOf } from '../../../engine/review/finding';
import { verdictOn } from '../../../engine/review/verdict';
import { correctionNotes } from '../../../engine/review/words';
import { CorrectionsPanel } from './ruling/CorrectionsPanel';
import type { Reel } from './transport/reel';
import { Transport } from './transport/Transport';
import type { PlayUnderReview } from './ruling/use-play-under-review';
import styles from './booth.module.css';

type Props = {
  readonly reel: Reel;
  readonly play: PlayUnderReview;
  readonly pair: Pair;
  readonly onPair: (pair: Pair) => void;
};

const TOOLS = [
  ['measure', 'Measure'],
  ['correct', 'Correct'],
] as const;

function Measurement({ play: { replay, refining } }: Pick<Props, 'play'>): ReactNode {
  if (replay.refined) return <span className="badge good">✓ Measured finely</span>;
  if (refining.status !== 'running')
    return (
      <span className="badge" title={refining.fault}>
        As measured live
      </span>
    );
  return (
    <label className="job-progress">
      Measuring finely
      <progress value={refining.fraction} />
    </label>
  );
}

/** The picture, the controls and the evidence of one play. */
export function Desk({ reel, play, pair, onPair }: Props): ReactNode {
  const { replay, call, finding, hasNews, corrections } = play;
  const callOnShow = hasNews ? finding.ruling : call;
  const shown = useShown(reel, finding);
  const [outlines, setOutlines] = useState(true);
  const [asDiagram, setAsDiagram] = useState(false);
  const [tool, setTool] = useState<(typeof TOOLS)[number][0]>('measure');
  const misses = nearMisses(finding);
  const notes = correctionNotes(finding);
  const warnings = play.draft ? play.cautions : [];
  const snapS = finding.frames[0].time;
  const stops = useMemo(
    () => [snapS, ...misses.map(({ time }) => time), call.time, finding.ruling.time],
    [snapS, misses, call, finding],
  );

  function show(moment: PairMoment): void {
    onPair(moment.pair);
    reel.seekTime(moment.time);
  }
  function correct(next: Corrections): void {
    play.correct(next);
    // A nudge is watched where it is made. Anything else moves the call, so the picture goes with it.
    if (next.nudges !== corrections.nudges && next.nudges) return;
    const record = findingOf(replay, next);
    show(decidingMoment(record, record.ruling));
  }
  const measureTo = (id: string): void => {
    if (id !== pair.id) onPair({ ...pair, other: id });
  };

  return (
    <div className={`with-sidebar ${styles.booth}`}>
      <div className={`stack tight ${styles.screen}`}>
        <div className="row spread">
          <h2>{replay.title}</h2>
          <div className={`row ${styles.measurement}`}>
            <Measurement play={play} />
            {shown.picture && (
              <button aria-pressed={asDiagram} onClick={() => setAsDiagram(!asDiagram)}>
                Diagram
              </button>
            )}
          </div>
        </div>
        {notes.length > 0 && (
          <Message tone={warnings.length > 0 ? 'warning' : 'info'}>
            {warnings.length > 0 && <b>{warnings.join(' ')} </b>}
            Corrected by hand: {notes.join('; ')}.
          </Message>
        )}
        <PlayPicture
          shown={shown}
          record={finding}
          pair={pair}
          outlines={outlines}
          asDiagram={asDiagram}
          onPlayer={measureTo}
        />
        <Transport reel={reel} stops={stops} zeroS={snapS} />
        <GapChart reel={reel} time={shown.time} record={finding} pair={pair} />
      </div>
      <div className={`stack tight ${styles.side}`}>
        <Calls play={play} onShow={(ruling) => show(decidingMoment(finding, { ...ruling, certain: true }))} />
        <Loupe
          shown={shown}
          pair={pair}
          verdict={verdictOn(finding, callOnShow, pair, shown.time)}
          outlines={outlines}
          onOutlines={setOutlines}
        />
        <div className={`stack tight ${styles.tools}`}>
          <Choice label="Tools" bare options={TOOLS} value={tool} onChange={setTool} />
          {tool === 'measure' ? (
            <>
              <PairPicker record={finding} pair={pair} onChange={onPair} />
              <NearMisses record={finding} call={callOnShow} misses={misses} onPick={show} />
            </>
          ) : (
            <CorrectionsPanel record={finding} shown={shown} pair={pair} corrections={corrections} onChange={correct} />
          )}
        </div>
      </div>
    </div>
  );
}
