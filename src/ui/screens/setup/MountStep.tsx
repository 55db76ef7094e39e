import { useState, type ReactNode } from 'react';
import { Choice, GoOnButton, Link } from '../../components/controls';
import { guidePath, type GuidePlace } from '../../platform/browser/paths';
import { navigate } from '../../platform/browser/router';
import { preferences } from '../../platform/settings/preferences';
import { say } from '../../platform/sound/speech';
import { useStore } from '../../platform/state';
import { FeedStatus } from '../../session/live-view/FeedStatus';
import { LiveBoard } from '../../session/live-view/LiveBoard';
import { MountDrawing } from './MountDrawing';
import { RIGS, type Rig } from './rigs';
import { CameraPicker } from './SourcePanel';
import styles from './mount.module.css';

const RIG_CHOICES = Object.entries(RIGS).map(([rig, { label }]) => [rig as Rig, label] as const);

const REACH = [
  ['near', 'I can tap it'],
  ['far', 'Out of reach'],
] as const;

/** The last step with the device in hand, so whatever needs a finger is settled here: the camera's permission too. */
export function MountStep({ place }: { readonly place: GuidePlace }): ReactNode {
  const { handsFree, next } = place;
  const { handsOff } = useStore(preferences);
  const [rig, setRig] = useState<Rig>('overhead');
  const choose = (how: GuidePlace['handsFree']): void =>
    navigate(guidePath({ ...place, handsFree: how }), { replace: true });

  function goOn(): void {
    // An iPad speaks only once it has been made to by a tap.
    if (handsFree) say(`${RIGS[rig].title} now.`);
    navigate(guidePath({ ...place, step: 'lines' }));
  }

  return (
    <div className={styles.step}>
      <section className="panel stack">
        <Choice label="Camera mount" bare options={RIG_CHOICES} value={rig} onChange={setRig} />
        <h2>{RIGS[rig].title}</h2>
        <MountDrawing rig={rig} />
        <ul className={styles.advice}>
          {RIGS[rig].tips.map(([gist, rest]) => (
            <li key={gist}>
              <b>{gist}</b> {rest}
            </li>
          ))}
          {handsOff && rig === 'overhead' && <li>Hang a tablet screen down, so that you can read it.</li>}
        </ul>
      </section>
      <section className="panel stack">
        <Choice
          label="Once it is up, this screen is"
          options={REACH}
          value={handsFree ? 'far' : 'near'}
          onChange={(reach) => choose(reach === 'far' ? 'with-check' : undefined)}
        />
        {handsFree && (
          <>
            <p>
              Turn the sound up: each step is spoken, and goes on by itself. To call the plays from below, use a
              clicker, or <Link to={next}>open the game</Link> now and tap <b>Pair a phone</b>.
            </p>
            <label className="check">
              <input
                type="checkbox"
                checked={handsFree === 'with-check'}
                onChange={({ target }) => choose(target.checked ? 'with-check' : 'without-check')}
              />
              Check the table too: a bank card and about a minute
            </label>
          </>
        )}
        <GoOnButton onClick={goOn}>{handsFree ? 'Next, then hang it' : 'Next: the lines'}</GoOnButton>
        <FeedStatus />
        <div className={styles.preview}>
          <LiveBoard label="What the camera sees" />
        </div>
        <CameraPicker />
      </section>
    </div>
  );
}
