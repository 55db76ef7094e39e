import { useState, type ReactNode } from 'react';
import type { GameView } from '../../../engine/game/view';
import type { Pixel } from '../../../geometry';
import { capitalized } from '../../../rules/core';
import { alongLine, type Landmark } from '../../../vision/calibration/landmark';
import {
  allNames,
  endsOf,
  halvesHint,
  landmarkOn,
  namesFor,
  nearestLine,
  shortName,
  suggestionIn,
} from '../../components/board/line-names';
import { LinePicker } from '../../components/board/LinePicker';
import { Message } from '../../components/controls';
import { Question } from '../../components/game/Question';
import { StepButton, StepGrid } from '../../components/game/StepButton';
import { useSaid } from '../../platform/sound/use-said';
import { isUnderWay, refusedName, session, tableOf, useSession } from '../../session/camera/session';
import { lineNearBall, wantedName } from './camera-aim';

/** `quick`: one tap will do. `any`: a line is picked, and then named. `put-off`: the game goes on by taps. */
type Asking = { readonly way: 'quick' | 'any' | 'put-off'; readonly tapped?: Pixel; readonly showsAll?: boolean };

export type LineQuestion = {
  /** For the picture and for the controls, while a line is being named. */
  readonly lines?: ReactNode;
  readonly steps?: ReactNode;
  /** A line was named since the game's last entry, so a slip may have to be corrected. */
  readonly isJustNamed: boolean;
  /** Asks for a line again, where only part of the field is in view. */
  readonly open?: () => void;
  /** Changes with each `open`. */
  readonly openings: number;
};

const QUICK: Asking = { way: 'quick' };

/** Asks for a yard line in the middle of a game, when the camera has been moved over part of the field. */
export function useLineQuestion({ diagram, revision }: GameView, isWanted: boolean, handsOff: boolean): LineQuestion {
  const state = useSession();
  const isNamed = tableOf(state) !== undefined;
  const [asking, setAsking] = useState({ ...QUICK, isNamed });
  const [pointedAt, setPointedAt] = useState<number>();
  const [namedAt, setNamedAt] = useState<number>();
  const [openings, setOpenings] = useState(0);
  const ask = (next: Asking): void => {
    setAsking({ ...next, isNamed });
    setPointedAt(undefined);
  };
  if (asking.isNamed !== isNamed) ask(QUICK);

  const { size, feed } = state;
  const inView = isWanted && feed === 'live' && !isUnderWay(state) ? state.calibration?.inView : undefined;
  const isQuick = asking.way === 'quick';
  const isAsked = inView && size && asking.way !== 'put-off' && !(isNamed && isQuick);
  const suggestion = isAsked && isQuick ? suggestionIn(inView) : undefined;
  const wanted = isAsked && isQuick && !suggestion ? lineNearBall(diagram, inView) : undefined;
  const picked = isAsked && asking.tapped ? nearestLine(inView, asking.tapped) : undefined;
  const verb = handsOff ? 'Pick' : 'Tap';
  const question =
    picked !== undefined
      ? 'Which line is that?'
      : suggestion
        ? 'Do these numbers match the field’s own?'
        : isAsked && `${verb} ${wanted === undefined ? 'a line to name' : wantedName(wanted, endsOf(inView))}`;
  // Hands-off mode speaks every question itself.
  useSaid(!handsOff && isQuick && question && `The camera has a new view. ${question}`);

  function open(): void {
    ask(isNamed ? { way: 'any' } : QUICK);
    setOpenings(openings + 1);
  }
  const standing = { isJustNamed: isNamed && namedAt === revision, open: inView && open, openings };
  if (!isAsked || !question) return standing;

  const ends = endsOf(inView);
  function name(landmark: Landmark): void {
    session.nameLine(landmark);
    setNamedAt(revision);
    ask(QUICK);
  }
  const showsAll = isNamed || asking.showsAll;
  const canBe = (at: number): boolean => wanted !== undefined && namesFor(inView, at).includes(wanted);
  const pick = (at: number): void =>
    wanted !== undefined && canBe(at)
      ? name(landmarkOn(inView.lines[at], wanted))
      : ask({ way: 'any', tapped: alongLine(inView.lines[at], 0.5) });

  const lineSteps = inView.lines.flatMap((_, at) =>
    wanted !== undefined && !canBe(at) ? (
      []
    ) : (
      <StepButton
        key={at}
        label={`Line ${at + 1} from the ${ends[0]}`}
        onClick={() => pick(at)}
        onFocus={() => setPointedAt(at)}
        onBlur={() => setPointedAt(undefined)}
      />
    ),
  );
  const steps = (
    <>
      <Message tone="warning">{refusedName(state)}</Message>
      {/* No line or name is proposed to a clicker, so that a stray Confirm names nothing. */}
      <div data-awaited={suggestion ? undefined : question}>
        <Question isLarge detail={isQuick ? 'The camera has a new view of the field.' : halvesHint(ends)}>
          {question}
        </Question>
      </div>
      {suggestion && <StepButton label="The numbers match" primary onClick={() => name(suggestion)} />}
      {picked !== undefined && (
        <StepGrid narrow>
          {(showsAll ? allNames(inView) : namesFor(inView, picked)).map((yard) => (
            <StepButton
              key={yard}
              label={capitalized(shortName(yard, ends))}
              onClick={() => name(landmarkOn(inView.lines[picked], yard))}
            />
          ))}
        </StepGrid>
      )}
      {handsOff && !suggestion && picked === undefined && lineSteps}
      <StepGrid>
        {(suggestion || wanted !== undefined) && (
          <StepButton label="Name another line" onClick={() => ask({ way: 'any' })} />
        )}
        {picked !== undefined && !showsAll && (
          <StepButton label="Another number" onClick={() => ask({ ...asking, showsAll: true })} />
        )}
        {isQuick ? (
          <StepButton label="Go on by taps" onClick={() => ask({ way: 'put-off' })} />
        ) : (
          <StepButton label="Back" data-key="undo" onClick={() => ask(QUICK)} />
        )}
      </StepGrid>
    </>
  );
  const lines = <LinePicker size={size} inView={inView} isNamed={isNamed} picked={picked ?? pointedAt} onPick={pick} />;
  return { ...standing, lines, steps };
}
