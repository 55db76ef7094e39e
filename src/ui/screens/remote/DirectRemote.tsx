import { useEffect, useState, type ReactNode } from 'react';
import { DIRECT_REMOTE } from '../../../engine/relay/pairing';
import { Message, Page } from '../../components/controls';
import { useRoute } from '../../platform/browser/router';
import { useWakeLock } from '../../platform/browser/use-wake-lock';
import { takeFromFragment } from '../../platform/settings/this-device';
import { useStore } from '../../platform/state';
import { PairWithTablet } from './PairWithTablet';
import { createRemoteLink } from './remote-link';
import { RemoteTable } from './RemoteTable';
import { createTabletPairing } from './tablet-pairing';

/** A remote that is paired with the tablet itself. */
export function DirectRemote(): ReactNode {
  const route = useRoute();
  const [pairing] = useState(createTabletPairing);
  const [link] = useState(() => createRemoteLink(pairing.dial));
  const { step } = useStore(pairing.state);
  const { isPaired, controls } = useStore(link.state);
  useEffect(() => link.open(), [link]);
  useEffect(() => {
    const code = takeFromFragment('code');
    if (code) pairing.take(code);
    else if (pairing.state.get().step === 'unpaired') pairing.again();
  }, [route, pairing]);
  useWakeLock();

  // A review is on this device's own copy of the play, so it outlasts the line.
  const isReviewing = route.query.has('play') && controls !== undefined;
  if (step !== 'paired' && !isReviewing) {
    return (
      <Page title="Remote">
        <PairWithTablet pairing={pairing} />
      </Page>
    );
  }
  const notice = !isPaired && (
    <Message tone="warning" action={<button onClick={pairing.again}>Pair again</button>}>
      Reaching the table…
    </Message>
  );
  return <RemoteTable link={link} title="Remote" home={DIRECT_REMOTE} notice={notice} />;
}
