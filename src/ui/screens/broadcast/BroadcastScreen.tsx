import { useState, type ReactNode } from 'react';
import { tableNumberIn } from '../../../engine/relay/limits';
import { DIRECT_REMOTE } from '../../../engine/relay/pairing';
import { Link, Message, Page } from '../../components/controls';
import { queryOf, type OverlayOptions } from '../../components/graphics/options';
import { appUrl, navigate, useRoute } from '../../platform/browser/router';
import { seatAt, seating } from '../../platform/settings/seats';
import { thisDevice, type NoPairing } from '../../platform/settings/this-device';
import { useStore } from '../../platform/state';
import { ownSeat } from '../../session/broadcast/own-seat';
import { titleOf } from '../../session/game/export';
import { Address } from './Address';
import { CameraOnAir } from './CameraOnAir';
import { Devices } from './Devices';
import { Look } from './Look';
import { keepOptions, lastOptions, optionsFor } from './overlay-options';
import { Preview } from './Preview';
import { SideCamera, type Still } from './SideCamera';
import { TableChoice } from './TableChoice';
import { useOwnGameKept } from './use-own-game';
import { usePairing, useScan, type Scan } from './use-pairing';
import { useTable, type Watched } from './use-table';

const NO_PAIRING: Record<NoPairing, string> = {
  'no-relay':
    'This copy of Line Judge has no relay, which the overlay needs. Run "npm start" on the streaming computer and open the address that it prints. The program window and a phone remote work here too.',
  unpaired:
    'This device is not paired, so its games are not broadcast. Scan the tablet’s code on the computer that runs Line Judge.',
  down: 'The relay does not answer. Start Line Judge again on the streaming computer. The game goes on meanwhile.',
};

const BAD_SCANS: Record<Exclude<Scan, 'paired'>, string> = {
  'cut-off': 'That pairing link is cut off, so nothing was changed. Scan the code again, or copy the whole link.',
  refused: 'That pairing link is out of date, so nothing was changed. Scan the code that the computer shows now.',
  unchecked: 'That pairing link could not be checked, so nothing was changed. Scan it again once the relay answers.',
};

/** The unfinished game that a table has, at the relay or in another tab, unless it is this tab's own. */
function useOtherGame({ table, coverage, reception }: Watched): string | undefined {
  const { gameId } = useStore(ownSeat);
  const { game } = useStore(coverage.news);
  useStore(seating);
  if (game && reception !== 'no-game') return game.id === gameId || game.result ? undefined : titleOf(game);
  const seat = seatAt(table);
  return !seat || seat.gameId === gameId || seat.isOver ? undefined : seat.title;
}

/** Previews the overlay, gives its address, and pairs other devices. */
export default function BroadcastScreen(): ReactNode {
  useOwnGameKept();
  useStore(thisDevice);
  const { query } = useRoute();
  const own = useStore(ownSeat);
  const [lastTable] = useState(() => lastOptions().table);
  // The table is in the address, so that two tabs can each show their own.
  const table = (query.has('table') && tableNumberIn(query)) || (own.gameId ? own.table : lastTable);
  const options = optionsFor(table);
  const change = (changes: Partial<OverlayOptions>): void => keepOptions({ ...options, ...changes });
  const showTable = (next: number): void => {
    keepOptions(optionsFor(next));
    navigate(`/broadcast?table=${next}`, { replace: true });
  };
  const [placing, setPlacing] = useState<Still>();
  const [stills, setStills] = useState<Readonly<Record<number, OffscreenCanvas>>>({});
  const scan = useScan();
  const [hasRelay, setHasRelay] = useState(false);
  const watched = useTable(table, hasRelay);
  const pairing = usePairing(table, watched.reception !== 'no-relay');
  if (!hasRelay && pairing !== undefined && pairing !== 'no-relay') setHasRelay(true);
  const otherGame = useOtherGame(watched);

  const actions = (
    <Link to="/game" className="button">
      To the game
    </Link>
  );
  if (placing) {
    const done = (camera?: OverlayOptions['camera']): void => {
      setPlacing(undefined);
      if (!camera) return;
      setStills({ ...stills, [table]: placing.canvas });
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
  const look = queryOf({ ...options, table: 1, delay: 0, camera: undefined });
  const programUrl = appUrl(`/program?table=${table}${look.replace('?', '&')}`);
  return (
    <Page title="Broadcast" wide actions={actions}>
      {typeof pairing === 'string' && <Message tone="warning">{NO_PAIRING[pairing]}</Message>}
      {typeof pairing === 'object' && scan === 'paired' && (
        <Message tone="good" action={actions}>
          This device is paired as the referee of table {options.table}.
        </Message>
      )}
      {scan && scan !== 'paired' && <Message tone="error">{BAD_SCANS[scan]}</Message>}
      <div className="with-sidebar">
        <div className="stack">
          <Preview key={table} options={options} still={options.camera && stills[table]} watched={watched} />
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
                The game that this browser has on table {table}, video and graphics together, for window capture or a
                second screen. <kbd>R</kbd> replays the last play in slow motion. It can follow the carrier, and record
                itself to a file with no OBS.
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
          <TableChoice table={table} otherGame={otherGame} onChange={showTable} />
          <Look options={options} change={change} />
          {pairing !== 'no-relay' && (
            <CameraOnAir camera={options.camera} onStill={setPlacing} onChange={(camera) => change({ camera })} />
          )}
        </div>
      </div>
    </Page>
  );
}
