import { useEffect, type ReactNode } from 'react';
import { GuideSteps, Page } from '../../components/controls';
import { guidePath, guidePlaceIn, pathAfterSetup } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { guide, reachStage } from '../../platform/settings/guide';
import { session, tableOf, useBorrowedReferee } from '../../session/camera/session';
import { LinesStep } from './LinesStep';
import { MountStep } from './MountStep';

/** `?then=/page` says where to go afterward, and `guide` which of a newcomer's steps this is. */
export default function SetupScreen(): ReactNode {
  const { query } = useRoute();
  const place = guidePlaceIn(query);

  useBorrowedReferee();

  // The camera may hunt for focus while it is being aimed, and no longer.
  useEffect(() => {
    session.ensureFeed();
    session.lockCamera(false);
    return () => session.lockCamera(tableOf(session.state()) !== undefined);
  }, []);

  function confirm(): void {
    session.confirmLines();
    if (guide.get().stage === 'set-up') reachStage('first-down');
    const canCheck = session.state().source?.kind === 'camera' && place?.handsFree !== 'without-check';
    navigate(place && canCheck ? guidePath({ ...place, step: 'check' }) : pathAfterSetup(query));
  }

  const isMounting = place?.step === 'mount';
  return (
    <Page title="Set up the table" wide>
      {place && <GuideSteps at={isMounting ? 'Mount' : 'Lines'} />}
      {isMounting ? (
        <MountStep place={place} />
      ) : (
        <LinesStep isGuided={place !== undefined} isHandsFree={place?.handsFree !== undefined} onConfirm={confirm} />
      )}
    </Page>
  );
}
