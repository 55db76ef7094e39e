import { useEffect, useState, type ReactNode } from 'react';
import { MAX_TABLES, tableNumberIn } from '../../../engine/relay/limits';
import { DIRECT_REMOTE, type Pairing } from '../../../engine/relay/pairing';
import { range } from '../../../geometry';
import { Link, Message, Page, Select } from '../../components/controls';
import { queryOf, readOptions, type OverlayOptions } from '../../components/graphics/options';
import { appUrl, useRoute } from '../../platform/browser/router';
import {
  fetchPairing,
  remember,
  takeFromFragment,
  thisDevice,
  type NoPairing,
} from '../../platform/settings/this-device';
import { useStore } from '../../platform/state';
import { onAir } from '../../session/broadcast/on-air';
import { Address } from './Address';
import { CameraOnAir } from './CameraOnAir';
import { Devices } from './Devices';
import { Look } from './Look';
import { Preview } from './Preview';
import { SideCamera, type Still } from './SideCamera';

const RETRY_MS = 3000;

const NO_PAIRING: Record<NoPairing, string> = {
  'no-relay':
    'This copy of Line Judge has no relay, which the overlay needs. Run "npm start" on the streaming computer and open the address that it prints. The program window and a phone remote work here too.',
  unpaired:
    'This device is not paired, so its games are not broadcast. Scan the tablet’s code on the computer that runs Line Judge.',
  down: 'The relay does not answer. Start Line Judge again on the streaming computer. The game goes on meanwhile.',
};

function usePairing(table: number): Pairing | NoPairing | undefined {
  const { refereeKey } = useStore(thisDevice);
  const [answer, setAnswer] = useState<{ table: number; pairing: Pairing | NoPairing }>();
  useEffect(() => {
    let isWanted = true;
    async function ask(): Promise<void> {
      const pairing = await fetchPairing(table);
      if (!isWanted) return;
      setAnswer({ table, pairing });
      if (pairing === 'down') setTimeout(ask, RETRY_MS);
    }
    void ask();
    return () => void (isWanted = false);
  }, [table, refereeKey]);
  return answer?.table === table ? answer.pairing : undefined;
}

const TABLES = range(1, MAX_TABLES).map((table) => [table, table] as const);

function TableChoice({ table, onChange }: { table: number; onChange: (table: number) => void }): ReactNode {
  const own = useStore(thisDevice).table;
  return (
    <section className="panel stack">
      <Select label="Table" options={TABLES} value={table} onChange={onChange} />
      <p className="muted">This device referees as table {own}.</p>
      {own !== table && <button onClick={() => remember({ table })}>Make this device table {table}</button>}
    </section>
  );
}

/** Previews the overlay, gives its address, and pairs other devices. */
export default function BroadcastScreen(): ReactNode {
  const route = useRoute();
  const { options } = readOptions(new URLSearchParams(useStore(thisDevice).overlayQuery));
  const change = (changes: Partial<OverlayOptions>): void =>
    remember({ overlayQuery: queryOf({ ...options, ...changes }) });
  const { problem } = useStore(onAir);
  const [wasScanned] = useState(() => location.hash.startsWith('#pair='));
  const [placing, setPlacing] = useState<Still>();
  const [still, setStill] = useState<OffscreenCanvas>();
  useEffect(() => {
    const refereeKey = takeFromFragment('pair');
    const table = tableNumberIn(route.query) ?? 1;
    if (refereeKey) remember({ refereeKey, table, overlayQuery: `?table=${table}` });
  }, [route]);
  const pairing = usePairing(options.table);

  const actions = (
    <Link to="/game" className="button">
      To the game
    </Link>
  );
  if (placing) {
    const done = (camera?: OverlayOptions['camera']): void => {
      setPlacing(undefined);
      if (!camera) return;
      setStill(placing.canvas);
      change({ camera });
    };
    return (
      <Page title="Broadcast" wide>
        <SideCamera still={placing} onDone={done} />
      </Page>
    );
  }
  // OBS cannot be told to accept the certificate, and the overlay holds no secret.
  const overlayUrl = `http://${location.host}/overlay${queryOf(options)}`;
  const programUrl = appUrl(`/program${queryOf({ ...options, table: 1, delay: 0, camera: undefined })}`);
  return (
    <Page title="Broadcast" wide actions={actions}>
      {typeof pairing === 'string' && <Message tone="warning">{NO_PAIRING[pairing]}</Message>}
      {typeof pairing === 'object' && wasScanned && (
        <Message tone="good" action={actions}>
          This device is paired as the referee of table {options.table}.
        </Message>
      )}
      {problem && <Message tone="warning">This game is off the air. {problem}</Message>}
      <div className="with-sidebar">
        <div className="stack">
          <Preview
            key={options.table}
            options={options}
            still={options.camera && still}
            hasRelay={pairing !== undefined && pairing !== 'no-relay'}
          />
          <div className="cards">
            {pairing !== 'no-relay' && (
              <section className="panel stack">
                <h2>Overlay for OBS</h2>
                <Address label="Overlay address" url={overlayUrl} primary />
                <p className="muted">
                  Add a Browser source with this address, the size of your canvas, above the camera.
                </p>
              </section>
            )}
            <section className="panel stack">
              <h2>Program window</h2>
              <p className="muted">
                This browser’s game, video and graphics together, for window capture or a second screen. <kbd>R</kbd>{' '}
                replays the last play in slow motion.
              </p>
              <button onClick={() => open(programUrl, '_blank', 'noopener,width=1280,height=720')}>
                Open the program
              </button>
            </section>
            <section className="panel stack">
              <h2>A phone, with no computer</h2>
              <p className="muted">In a game on the tablet, choose “Pair a phone”. The two scan each other’s codes.</p>
              <Link to={DIRECT_REMOTE} className="button">
                Use this device as the remote
              </Link>
            </section>
          </div>
          {typeof pairing === 'object' && <Devices table={options.table} pairing={pairing} />}
        </div>
        <div className="stack">
          <Look options={options} change={change} />
          {pairing !== 'no-relay' && (
            <>
              <CameraOnAir camera={options.camera} onStill={setPlacing} onChange={(camera) => change({ camera })} />
              <TableChoice table={options.table} onChange={(table) => change({ table, camera: undefined })} />
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
