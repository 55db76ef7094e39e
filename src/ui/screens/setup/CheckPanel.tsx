import { useState, type ReactNode } from 'react';
import { whyStale } from '../../../engine/table-check/conditions';
import { areOtherBases } from '../../../engine/table-check/result';
import { correctionWords } from '../../../engine/table-check/words';
import { ConfirmDelete, Message } from '../../components/controls';
import { navigate } from '../../platform/browser/router';
import { keepCheck, keptCheck, type KeptCheck } from '../../platform/settings/kept-check';
import { messageOf, useStore } from '../../platform/state';
import { loadCheck, storeCheck } from '../../platform/storage/table-checks';
import { session, tableOf, useSession } from '../../session/camera/session';
import { usePlayerCount } from '../../session/live-view/PlayerFixes';
import { FILE_NOTE, saveCheckFile } from '../../session/table-check/save-check';
import styles from './setup.module.css';

const INVITATION = 'Prove what this table can see, with a bank card and about a minute.';

/** A check that was left halfway is taken up again, and a finished one makes way for a new one. */
async function openCheck(): Promise<void> {
  const address = `/table-check${location.search}`;
  // The check's own screen tells of storage that fails.
  const latest = await loadCheck('latest').catch(() => undefined);
  if (latest?.isFinished) await storeCheck('latest', undefined).catch(() => undefined);
  if (!location.pathname.endsWith('/table-check')) navigate(address);
}

async function saveKept({ madeAt }: KeptCheck): Promise<void> {
  const stored = await loadCheck('kept');
  if (stored?.check.madeAt !== madeAt) throw new Error('This check’s readings are no longer stored. Check again.');
  await saveCheckFile(stored);
}

async function forget(): Promise<void> {
  keepCheck(undefined);
  await storeCheck('kept', undefined);
  await storeCheck('latest', undefined);
}

function Standing({ kept }: { readonly kept: KeptCheck }): ReactNode {
  const state = useSession();
  const table = tableOf(state);
  const players = usePlayerCount();
  const conditions = session.conditions();
  const title = `The check of ${new Date(kept.madeAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}`;
  if (!conditions)
    return (
      <p className="muted">
        {title} is for the camera {kept.conditions.cameraName}.
      </p>
    );
  const stale = whyStale(kept.conditions, conditions);
  if (stale) return <Message tone="warning">{`${title} is not in use. ${stale}`}</Message>;
  return (
    <>
      <Message tone="good">{`${title} is in use. ${correctionWords(kept.gapZero)}`}</Message>
      {table && players > 1 && areOtherBases(kept.base, table) && (
        <Message tone="warning">
          These bases measure differently from those that were checked. Check again with them.
        </Message>
      )}
    </>
  );
}

/** Set-up's part of the check: how it stands, and the way to it. */
export function CheckPanel(): ReactNode {
  const { kept, problem } = useStore(keptCheck);
  const state = useSession();
  const [fault, setFault] = useState<string>();
  const [isForgetting, setForgetting] = useState(false);
  const tell = (error: unknown): void => setFault(messageOf(error));
  const isCamera = state.source?.kind === 'camera';
  if (!kept && !problem && !isCamera) return null;
  return (
    <section className="panel stack" aria-label="Table check">
      {kept && <Standing kept={kept} />}
      <Message tone="warning">{fault ?? problem}</Message>
      <div className="row">
        <p className={`${styles.aside} ${kept ? 'muted fine-print' : ''}`}>{kept ? FILE_NOTE : INVITATION}</p>
        <button disabled={!isCamera || !tableOf(state)} onClick={openCheck}>
          {kept ? 'Check again' : 'Check my table'}
        </button>
        {kept && (
          <>
            <button onClick={() => saveKept(kept).catch(tell)}>Save the file</button>
            <button className="quiet" onClick={() => setForgetting(true)}>
              Forget it
            </button>
          </>
        )}
      </div>
      {isForgetting && (
        <ConfirmDelete
          what="the table’s check"
          onDelete={() => void forget().catch(tell)}
          onClose={() => setForgetting(false)}
        >
          Its readings and pictures go, and gaps are no longer corrected.
        </ConfirmDelete>
      )}
    </section>
  );
}
