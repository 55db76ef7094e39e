import { useMemo, useState, type ReactNode } from 'react';
import { useBoardRequest } from './board-request';
import { StepButton } from './StepButton';

/** Has the board show the end of a recorded play, for those who cannot reach the booth. */
export function ReplayStep({ evidence }: { readonly evidence: string }): ReactNode {
  const [showing, setShowing] = useState(0);
  const replay = useMemo(() => ({ evidence, showing }), [evidence, showing]);
  useBoardRequest('replay', replay);
  return <StepButton label="Show it again" primary onClick={() => setShowing(showing + 1)} />;
}
