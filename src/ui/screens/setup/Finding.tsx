import { useState, type ReactNode } from 'react';
import type { Calibration, Table } from '../../../engine/referee/types';
import { viewShiftPx } from '../../../geometry';
import { GoOnButton, Message } from '../../components/controls';
import { TOO_LOW } from '../../components/game/wording';
import { useSaid } from '../../platform/sound/use-said';
import { usePlayerCount } from '../../session/live-view/PlayerFixes';

type Props = {
  readonly calibration?: Calibration;
  /** Nobody can tap the screen, or perhaps even see it. */
  readonly isHandsFree: boolean;
  /** Buttons that mend a refusal. */
  readonly remedies: ReactNode;
  readonly naming: { readonly isAsking: boolean; readonly question?: ReactNode };
  readonly onConfirm: () => void;
};

/** Long enough to tighten a clamp and step down. */
const STEADY_SECONDS = 10;
/** A mount's own shake is less, and a hand's is more. */
const MOVED_PX = 8;

/** Why a fit should not be taken without a person's say. */
function objectionTo({ isOnLines, tooLowForContact, grade }: Table): string | undefined {
  if (!isOnLines) return 'No painted line confirms these corners.';
  return tooLowForContact ? TOO_LOW : grade.checks.find((check) => check.grade === 'poor')?.advice;
}

function spokenOf(calibration: Calibration | undefined): string | undefined {
  if (calibration?.status !== 'ready') return calibration?.message;
  return `Field found. ${objectionTo(calibration) ?? 'Leave the camera where it is.'}`;
}

/** Changes whenever the camera moves. */
function useRestingPlace({ camera }: Table): string {
  const [resting, setResting] = useState(camera);
  if (viewShiftPx(resting, camera) > MOVED_PX) setResting(camera);
  return resting.boardToLens.join();
}

function Found({
  table,
  isHandsFree,
  onConfirm,
  children,
}: Pick<Props, 'isHandsFree' | 'onConfirm'> & { readonly table: Table; readonly children: ReactNode }): ReactNode {
  const players = usePlayerCount();
  const restingPlace = useRestingPlace(table);
  const goesOn = isHandsFree && !objectionTo(table);
  return (
    <section className="panel stack">
      <h2>Field found</h2>
      <p>
        {table.isOnLines ? (
          <>
            The pink lines lie <strong>{table.errorMm.toFixed(2)} mm</strong> from the painted ones, on average.
          </>
        ) : (
          'No painted line confirms these corners, so calls near a line will be unsure.'
        )}{' '}
        {players === 1 ? 'One player is' : `${players || 'No'} players are`} on the board.
      </p>
      <Message tone="warning">{table.tooLowForContact && TOO_LOW}</Message>
      {children}
      <GoOnButton
        key={goesOn ? restingPlace : undefined}
        onClick={onConfirm}
        afterSeconds={goesOn ? STEADY_SECONDS : undefined}
      >
        The lines match
      </GoOnButton>
    </section>
  );
}

/** What the referee makes of the picture: a field to confirm, or why there is none. */
export function Finding({ calibration, remedies, naming, ...props }: Props): ReactNode {
  useSaid(props.isHandsFree && spokenOf(calibration), { after: false });

  if (naming.isAsking) return <section className="panel stack">{naming.question}</section>;
  if (!calibration) return <Message>Looking for the field. The players can stay on it.</Message>;
  if (calibration.status === 'ready')
    return (
      <Found table={calibration} {...props}>
        {naming.question}
      </Found>
    );
  if (!remedies) return <Message tone="warning">{calibration.message}</Message>;
  return (
    <section className="panel stack">
      <h2>That does not fit</h2>
      <Message tone="warning">{calibration.message}</Message>
      {remedies}
    </section>
  );
}
