import { useState, type ReactNode } from 'react';
import { Message } from '../../components/controls';
import { answerReminder, isReminderDue } from '../../platform/settings/backup-reminder';
import { evictionRisk, type EvictionRisk } from '../../platform/storage/eviction';
import { hasSomethingToLose } from '../../platform/storage/something-to-lose';
import { useStored } from '../../platform/storage/use-stored';
import { KeepGamesDialog } from './KeepGamesDialog';

const WARNINGS: Record<EvictionRisk['cause'], string> = {
  'staying-away': 'This browser can erase your saved games after as little as seven days away from Line Judge.',
  'low-space': 'This browser can erase your saved games if the device runs short of space.',
};

const riskIfDue = async (): Promise<EvictionRisk | undefined> =>
  isReminderDue() && (await hasSomethingToLose()) ? evictionRisk() : undefined;

/** Says that the browser may erase the games, where it may. As a `reminder`, it can be put off. */
export function EvictionNotice({ reminder = false }: { readonly reminder?: boolean }): ReactNode {
  const { value: risk, change } = useStored(reminder ? riskIfDue : evictionRisk);
  const [explained, setExplained] = useState<EvictionRisk>();
  const close = (): void => void change(async () => setExplained(undefined));
  const buttons = (
    <div className="row">
      <button onClick={() => setExplained(risk)}>Keep them safe</button>
      {reminder && (
        <button className="quiet" onClick={() => change(async () => answerReminder())}>
          Not now
        </button>
      )}
    </div>
  );
  return (
    <>
      <Message tone={risk?.cause === 'staying-away' ? 'warning' : 'info'} action={buttons}>
        {risk && WARNINGS[risk.cause]}
      </Message>
      {explained && <KeepGamesDialog remedy={explained.remedy} onClose={close} />}
    </>
  );
}
