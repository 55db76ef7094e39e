import { useSyncExternalStore } from 'react';

type Signal<Value> = {
  /** Returns the function that stops listening. */
  on(listener: (value: Value) => void): () => void;
  emit(value: Value): void;
};

export function createSignal<Value>(): Signal<Value> {
  const listeners = new Set<(value: Value) => void>();
  return {
    on(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    emit(value) {
      for (const listener of listeners) {
        // One listener's fault must not cost the others a frame or a whistle.
        try {
          listener(value);
        } catch (error) {
          reportError(error);
        }
      }
    },
  };
}

/** State that outlives a screen. */
export type Store<State> = {
  get(): State;
  subscribe(listener: (state: State) => void): () => void;
  /** Tells the listeners only if something differs. */
  update(change: Partial<State>): void;
};

type Readable<State> = Omit<Store<State>, 'update'>;

export function createStore<State extends object>(initial: State): Store<State> {
  let state = initial;
  const changed = createSignal<State>();
  return {
    get: () => state,
    subscribe: changed.on,
    update(change) {
      if (Object.entries(change).every(([key, value]) => state[key as keyof State] === value)) return;
      state = { ...state, ...change };
      changed.emit(state);
    },
  };
}

export const useStore = <State>(store: Readable<State>): State => useSyncExternalStore(store.subscribe, store.get);

/** Tells the listener whenever one part of a state changes. */
export function onChange<State, Part>(
  { get, subscribe }: Readable<State>,
  partOf: (state: State) => Part,
  listener: (part: Part, before: Part) => void,
): void {
  let latest = partOf(get());
  subscribe((state) => {
    const before = latest;
    latest = partOf(state);
    if (latest !== before) listener(latest, before);
  });
}
