import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

// The first screen does not wait for storage and the rules behind it, nor fail with them.
const EvictionNotice = lazy<ComponentType<{ readonly reminder: boolean }>>(() =>
  import('../../session/game/EvictionNotice').then(
    (loaded) => ({ default: loaded.EvictionNotice }),
    () => ({ default: () => null }),
  ),
);

export const BackupReminder = (): ReactNode => (
  <Suspense>
    <EvictionNotice reminder />
  </Suspense>
);
