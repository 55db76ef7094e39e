import type { NoPairing } from '../../platform/settings/this-device';
import { createStore } from '../../platform/state';

type OnAirState = {
  readonly status: 'off' | 'live' | 'refused' | NoPairing;
  /** Why the relay refused. */
  readonly problem?: string;
  readonly remotes: number;
  /** Where other devices reach the relay, if they can. */
  readonly lanUrl?: string | null;
};

/** How this tab's game stands with the relay. */
export const onAir = createStore<OnAirState>({ status: 'off', remotes: 0 });
