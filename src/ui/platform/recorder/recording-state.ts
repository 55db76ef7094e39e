import { createSignal, createStore } from '../state/store';

type Recording = {
  /** Plays whose video is still being encoded or stored. */
  readonly unfinished: readonly string[];
  /** Why the latest play has no video. */
  readonly fault?: { readonly id: string; readonly message: string };
};

export const recording = createStore<Recording>({ unfinished: [] });

/** The id of each live play, once its video is stored. */
export const recorded = createSignal<string>();

export function settle(id: string, message?: string): void {
  recording.update({
    unfinished: recording.get().unfinished.filter((each) => each !== id),
    fault: message === undefined ? undefined : { id, message },
  });
}
