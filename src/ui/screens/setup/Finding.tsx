import { useEffect, useState, type ReactNode } from 'react';
import type { Calibration, Table } from '../../../engine/referee/types';
import { pixelDistance } from '../../../geometry';
import { GoOnButton, Message } from '../../components/controls';
import { say } from '../../platform/sound/speech';
import { usePlayerCount } from '../../session/live-view/PlayerFixes';

type Props = {
  readonly calibration?: Calibration;
  /** Nobody can tap the screen, or perhaps even see it. */
  readonly isHandsFree: boolean;
  /** Buttons that mend a refusal. */
  readonly remedies: ReactNode;
  readonly onConfirm: () => void;
};

/** Long enough to tighten a clamp and step down. */
const STEADY_SECONDS = 10;
/** A mount's own shake is less, and a hand's is more. */
const MOVED_PX = 8;
/** While the camera is being aimed, findings come and go faster than they can be said. */
const LASTING_MS = 1500;

/** Why a fit should not be taken without a person's say. */
const objectionTo = ({ isOnLines, grade }: Table): string | undefined =>
  isOnLines ? grade.checks.find((check) => check.grade === 'poor')?.advice : 'No painted line confirms these corners.';

function spokenOf(calibration: Calibration | undefined): string | undefined {
  if (calibration?.status !== 'ready') return calibration?.message;
  return `Field found. ${objectionTo(calibration) ?? 'Leave the camera where it is.'}`;
}

/** Changes whenever the camera moves. */
function useRestingPlace({ goalLineCornersPx: corners }: Table): string {
  const [resting, setResting] = useState(corners);
  if (corners.some((corner, at) => pixelDistance(corner, resting[at]) > MOVED_PX)) setResting(corners);
  return resting.join();
}

function Found({
  table,
  isHandsFree,
  onConfirm,
}: Pick<Props, 'isHandsFree' | 'onConfirm'> & { readonly table: Table }): ReactNode {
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
export function Finding({ calibration, remedies, ...props }: Props): ReactNode {
  const spoken = props.isHandsFree ? spokenOf(calibration) : undefined;
  useEffect(() => {
    if (!spoken) return;
    const timer = setTimeout(say, LASTING_MS, spoken);
    return () => clearTimeout(timer);
  }, [spoken]);

  if (!calibration) return <Message>Looking for the field. The players can stay on it.</Message>;
  if (calibration.status === 'ready') return <Found table={calibration} {...props} />;
  if (!remedies) return <Message tone="warning">{calibration.message}</Message>;
  return (
    <section className="panel stack">
      <h2>That does not fit</h2>
      <Message tone="warning">{calibration.message}</Message>
      {remedies}
    </section>
  );
}
