import { useState, type ReactNode } from 'react';
import { Dialog, Message } from '../../components/controls';
import { messageOf } from '../../platform/state';
import { askToKeepStorage } from '../../platform/storage/database';
import type { EvictionRisk } from '../../platform/storage/eviction';

type Outcome = { readonly tone: 'good' | 'warning' | 'error'; readonly text: string };
type Step = {
  readonly title: string;
  readonly text: string;
  readonly action?: { readonly label: string; run(): Promise<Outcome> };
};

const BACK_UP: Step = {
  title: 'Back up',
  text: 'A backup holds every game, tournament and saved team. Replays are not in it.',
  action: {
    label: 'Back up now',
    async run() {
      await (await import('./back-up')).backUp();
      return { tone: 'good', text: 'Look for the backup in your downloads.' };
    },
  },
};

const CARRY_OVER: Step = {
  title: 'Bring your games along',
  text: 'The app starts empty. Open it from its icon, go to Saved games, choose Import and pick the backup.',
};

const REMEDIES: Record<NonNullable<EvictionRisk['remedy']>, readonly Step[]> = {
  'home-screen': [
    {
      title: 'Add Line Judge to the Home Screen',
      text: 'Tap Share, then Add to Home Screen. Games in that app stay, however long you are away.',
    },
    CARRY_OVER,
  ],
  dock: [
    {
      title: 'Add Line Judge to the Dock',
      text: 'On macOS Sonoma or later, choose File, then Add to Dock. Games in that app stay, however long you are away.',
    },
    CARRY_OVER,
  ],
  install: [
    {
      title: 'Install Line Judge',
      text: 'Look for Install in the address bar or the browser’s menu. Your games come along, and the browser then keeps them.',
    },
  ],
  permission: [
    {
      title: 'Have the browser keep them',
      text: 'It will ask about storing data on this device. Choose Allow.',
      action: {
        label: 'Ask the browser',
        run: async () =>
          (await askToKeepStorage())
            ? { tone: 'good', text: 'The browser will keep your games.' }
            : { tone: 'warning', text: 'The browser did not agree, so keep a backup.' },
      },
    },
  ],
};

function StepItem({ step: { title, text, action } }: { readonly step: Step }): ReactNode {
  const [outcome, setOutcome] = useState<Outcome>();
  const act = (): void =>
    void action?.run().then(setOutcome, (error: unknown) => setOutcome({ tone: 'error', text: messageOf(error) }));
  return (
    <li className="stack tight">
      <h3>{title}</h3>
      <p>{text}</p>
      {action && (
        // The second tap of a double tap would save a second file.
        <button className={outcome ? undefined : 'primary'} onClick={({ detail }) => detail < 2 && act()}>
          {action.label}
        </button>
      )}
      <Message tone={outcome?.tone}>{outcome?.text}</Message>
    </li>
  );
}

type Props = { readonly remedy: EvictionRisk['remedy']; readonly onClose: () => void };

/** The backup comes first, since an app that is installed from Safari cannot see the games in its tabs. */
export function KeepGamesDialog({ remedy, onClose }: Props): ReactNode {
  const steps = [BACK_UP, ...(remedy ? REMEDIES[remedy] : [])];
  return (
    <Dialog title="Keep your games" onClose={onClose}>
      <ol className="stack">
        {steps.map((step, at) => (
          <StepItem key={step.title} step={steps.length > 1 ? { ...step, title: `${at + 1}. ${step.title}` } : step} />
        ))}
      </ol>
    </Dialog>
  );
}
