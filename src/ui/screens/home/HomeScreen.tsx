import type { ReactNode } from 'react';
import { Link, Page } from '../../components/controls';
import { FIRST_GAME_PATH } from '../../platform/browser/paths';
import { navigate } from '../../platform/browser/router';
import { session, useSession } from '../../session/camera/session';
import { VideoButton } from '../../session/live-view/VideoButton';
import { BackupReminder } from './BackupReminder';
import { HeroPicture } from './HeroPicture';
import { Icon } from './Icon';
import { LatestGame } from './LatestGame';
import { OfflineStatus } from './OfflineStatus';
import styles from './home.module.css';

const PLACES = [
  ['/games', 'Saved games', 'Carry on, export or import'],
  ['/film', 'Game film', 'Highlights and a recap, down by down'],
  ['/review', 'Replay booth', 'A close call, frame by frame'],
  ['/broadcast', 'Broadcast', 'An overlay for OBS, and a phone remote'],
  ['/tournaments', 'Tournaments', 'Seasons, standings, leaders and playoffs'],
  ['/league-rules', 'League rules', 'Play your league’s way, and share it'],
  ['/teams', 'Teams', 'Rosters and line-ups'],
  ['/combine', 'The combine', 'Time your bases, and see what a tweak does'],
  ['/grid', 'Battle mats', 'Miniatures on squares or hexes'],
] as const;

function startCamera(): void {
  if (session.state().source?.kind !== 'camera') session.startCamera();
  navigate('/setup');
}

export function HomeScreen(): ReactNode {
  const switchOff = useSession().source?.kind === 'camera' && (
    <button onClick={session.close}>Switch the camera off</button>
  );
  return (
    <Page title="Electric football referee" actions={switchOff}>
      <section className={styles.hero}>
        <div className="stack">
          <h2>
            Every tackle, <em>spotted.</em>
          </h2>
          <p>
            Hang a camera over the board and run a play. Line Judge blows the whistle and marks the spot. No stickers,
            no account, and no picture leaves this device.
          </p>
        </div>
        <HeroPicture />
      </section>
      <Link to={FIRST_GAME_PATH} className={`panel ${styles.way} ${styles.primary}`}>
        <Icon name="football" />
        <strong>Start a game</strong>
        <span>Downs and score, by camera or by taps. New here? It guides you to the first down.</span>
      </Link>
      <LatestGame />
      <BackupReminder />
      <div className="cards">
        <button className={`plain panel ${styles.way}`} onClick={startCamera}>
          <Icon name="camera" />
          <strong>Use the camera</strong>
          <span>Call one play, and keep no score</span>
        </button>
        <VideoButton className={`plain panel ${styles.way}`} onOpen={() => navigate('/setup')}>
          <Icon name="video" />
          <strong>Open a video file</strong>
          <span>Call a play that you filmed</span>
        </VideoButton>
        <button className={`plain panel ${styles.way}`} onClick={() => navigate('/play?demo')}>
          <Icon name="demo" />
          <strong>Watch the demo</strong>
          <span>See a call, with no board needed</span>
        </button>
      </div>
      <nav className={styles.places} aria-label="Games and tools">
        {PLACES.map(([to, name, about]) => (
          <Link key={to} to={to} className="panel">
            <strong>{name}</strong>
            <span>{about}</span>
          </Link>
        ))}
      </nav>
      <OfflineStatus />
    </Page>
  );
}
