import { useNameLine } from '../../components/board/NameLine';
import { refusedName, session, useSession } from '../camera/session';

/** Naming a line of the session's picture, or correcting its name. There is nothing to show with the whole field in view. */
export function useSessionNaming(): ReturnType<typeof useNameLine> {
  const { calibration, size } = useSession();
  return useNameLine(
    size &&
      calibration?.inView && {
        size,
        inView: calibration.inView,
        isNamed: calibration.status === 'ready',
        problem: refusedName({ calibration }),
        onName: session.nameLine,
      },
  );
}
