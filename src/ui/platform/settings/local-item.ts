import * as z from 'zod/mini';

/** One versioned value in local storage, which may be full, switched off, or written by another release. */
export type LocalItem<Value> = {
  /** With neither a value nor a fault, nothing is stored. */
  load(): { readonly value?: Value; readonly fault?: 'damaged' | 'newer' };
  /** Without a value, forgets it. Returns whether that worked. */
  save(value: Value | undefined): boolean;
  /** Hears of changes made in another tab. */
  onChange(listener: () => void): void;
};

export function localItem<Value>(key: string, version: number, schema: z.core.$ZodType<Value>): LocalItem<Value> {
  function parse(text: string): ReturnType<LocalItem<Value>['load']> {
    let stored: { version?: unknown } | undefined;
    try {
      stored = JSON.parse(text);
      return { value: z.parse(schema, stored) };
    } catch {
      return { fault: Number(stored?.version) > version ? 'newer' : 'damaged' };
    }
  }
  return {
    load() {
      try {
        const text = localStorage.getItem(key);
        return text === null ? {} : parse(text);
      } catch {
        return {};
      }
    },
    save(value) {
      try {
        if (value) localStorage.setItem(key, JSON.stringify(value));
        else localStorage.removeItem(key);
        return true;
      } catch {
        return false;
      }
    },
    // Clearing all of the storage comes with no key.
    onChange: (listener) =>
      globalThis.addEventListener?.('storage', (event) => (event.key ?? key) === key && listener()),
  };
}
