import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { PictureSize, Pixel } from '../../../geometry';
import { capitalized } from '../../../rules/core';
import { alongLine, type Landmark, type LinesInView } from '../../../vision/calibration/landmark';
import { GoOnButton, Message } from '../controls';
import { BoardFrame } from './BoardFrame';
import { allNames, endsOf, halvesHint, landmarkOn, lineName, namesFor, nearestLine, suggestionIn } from './line-names';
import { LinePicker } from './LinePicker';
import { yardNumber } from './scene';
import { useCanvas } from './use-canvas';
import styles from './name-line.module.css';

type Naming = {
  readonly size: PictureSize;
  readonly inView: LinesInView;
  /** The lines' yards are a person's word, not a suggestion. */
  readonly isNamed?: boolean;
  /** Why the last name was refused. */
  readonly problem?: string;
  readonly onName: (landmark: Landmark) => void;
};

type NamesProps = {
  readonly inView: LinesInView;
  readonly at: number;
  readonly isNamed?: boolean;
  readonly onName: (yard: number) => void;
};

/** The names that a line can have, by halves of the field. */
function Names({ inView, at, isNamed, onName }: NamesProps): ReactNode {
  const ends = endsOf(inView);
  const [showsAll, setShowsAll] = useState(isNamed);
  const yards = showsAll ? allNames(inView) : namesFor(inView, at);
  const parts = [`${ends[0]} half`, 'midfield', `${ends[1]} half`]
    .map((title, part) => ({ title, yards: yards.filter((yard) => Math.sign(yard - 50) === part - 1) }))
    .filter((part) => part.yards.length > 0);
  const list = useRef<HTMLDivElement>(null);
  // The keyboard goes on from here. No name has the focus, so a second Enter names nothing.
  useEffect(() => list.current?.focus(), [at, showsAll]);
  return (
    <div ref={list} className={`stack tight ${styles.names}`} role="group" aria-label="Names" tabIndex={-1}>
      {parts.map((part) => (
        <div key={part.title}>
          <h3 className="eyebrow">{part.title}</h3>
          {part.yards.map((yard) => (
            <button key={yard} aria-label={capitalized(lineName(yard, ends))} onClick={() => onName(yard)}>
              {yardNumber(yard) || 'Goal'}
            </button>
          ))}
        </div>
      ))}
      {!showsAll && (
        <button className="quiet" onClick={() => setShowsAll(true)}>
          Another number
        </button>
      )}
    </div>
  );
}

/**
 * Naming a line, for a screen with a layout of its own: `lines` goes over the picture, and `question` in a panel.
 * `isAsking` is false once the lines are named, until one is tapped to correct it.
 */
export function useNameLine(naming: Naming | undefined): {
  lines?: ReactNode;
  question?: ReactNode;
  isAsking: boolean;
} {
  // A place, not an index: lines come and go at the picture's edge.
  const [tapped, setTapped] = useState<Pixel>();
  if (!naming) {
    if (tapped) setTapped(undefined);
    return { isAsking: false };
  }
  const { size, inView, isNamed, problem, onName } = naming;
  const picked = tapped && nearestLine(inView, tapped);
  const suggestion = suggestionIn(inView);
  const pick = (at: number): void => setTapped(alongLine(inView.lines[at], 0.5));
  const name = (landmark: Landmark): void => {
    setTapped(undefined);
    onName(landmark);
  };

  const question =
    picked !== undefined ? (
      <>
        <h2>Which line is that?</h2>
        <p className="muted fine-print">{halvesHint(endsOf(inView))}</p>
        <Names
          inView={inView}
          at={picked}
          isNamed={isNamed}
          onName={(yard) => name(landmarkOn(inView.lines[picked], yard))}
        />
        <button onClick={() => setTapped(undefined)}>Back</button>
      </>
    ) : isNamed ? (
      <p>Each number should match the field’s own. If not, tap a line and name it again.</p>
    ) : (
      <>
        <h2>Name a yard line</h2>
        <Message tone="warning">{problem}</Message>
        {suggestion ? (
          <>
            <p>A goal line seems to be in view, and gives these numbers. Do they match the field’s own?</p>
            <GoOnButton onClick={() => name(suggestion)}>The numbers match</GoOnButton>
            <p className="muted">If not, tap any line and name it.</p>
          </>
        ) : (
          <p>
            Without both goal lines, the camera cannot count the yards. Tap a line that has its number painted beside
            it.
          </p>
        )}
      </>
    );
  return {
    lines: <LinePicker size={size} inView={inView} isNamed={isNamed} picked={picked} onPick={pick} />,
    question,
    isAsking: !isNamed || picked !== undefined,
  };
}

type Props = Naming & {
  readonly picture: CanvasImageSource;
  /** The screen's own buttons, under the question. */
  readonly children?: ReactNode;
};

/** A still of part of a field, on which a line is tapped and named. */
export function NameLine({ picture, children, ...naming }: Props): ReactNode {
  const { lines, question } = useNameLine(naming);
  const canvas = useCanvas((context) => context.drawImage(picture, 0, 0, context.canvas.width, context.canvas.height));
  return (
    <div className="with-sidebar">
      <BoardFrame size={naming.size}>
        <canvas ref={canvas} role="img" aria-label="Part of the field" />
        {lines}
      </BoardFrame>
      <section className="panel stack">
        {question}
        {children}
      </section>
    </div>
  );
}
