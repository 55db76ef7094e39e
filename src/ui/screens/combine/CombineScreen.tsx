import { useEffect, useState, type ReactNode } from 'react';
import { Link, Message, Page } from '../../components/controls';
import { setupPath } from '../../platform/browser/paths';
import { useRoute } from '../../platform/browser/router';
import { savedSheet, SheetStore } from '../../platform/storage/combine-sheet';
import { CameraStation } from './CameraStation';
import { Combine } from './Combine';
import { DemoStation } from './DemoStation';
import { useOnlyTimer } from './use-only-timer';

function Demo(): ReactNode {
  const [store] = useState(() => new SheetStore());
  return <Combine store={store} Station={DemoStation} isDemo />;
}

function OwnBoard(): ReactNode {
  const { isMine, takeOver } = useOnlyTimer();
  useEffect(() => void savedSheet.read(), []);
  if (isMine === undefined) return null;
  return (
    <>
      {!isMine && (
        <Message action={<button onClick={takeOver}>Time them here</button>}>
          Another tab is timing the runs. Its cards show here too.
        </Message>
      )}
      <Combine store={savedSheet} Station={isMine ? CameraStation : undefined} isDemo={false} />
    </>
  );
}

/** The combine: a card for every base that runs. `?demo` needs no board, and has cards of its own. */
export default function CombineScreen(): ReactNode {
  const isDemo = useRoute().query.has('demo');
  const actions = isDemo ? (
    <Link to="/combine" className="button">
      Use my board
    </Link>
  ) : (
    <>
      <Link to="/combine?demo" className="button">
        Demo
      </Link>
      <Link to={setupPath('/combine')} className="button quiet">
        Set-up
      </Link>
    </>
  );
  return (
    <Page title={isDemo ? 'Combine demo' : 'The combine'} wide actions={actions}>
      {isDemo ? <Demo /> : <OwnBoard />}
    </Page>
  );
}
