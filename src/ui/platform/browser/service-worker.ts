import { createStore } from '../state/store';
import { appUrl } from './router';

/** `waiting` is a newer version, which takes over by itself only once every tab of the app has closed. */
export const offline = createStore<{ isReady: boolean; waiting?: ServiceWorker }>({ isReady: false });

export async function keepForOffline(): Promise<void> {
  // Browsers refuse on plain HTTP, under a certificate that is not trusted, and in some private windows.
  const registration = await navigator.serviceWorker?.register(appUrl('sw.js')).catch(() => undefined);
  if (!registration) return;
  const note = (): void => {
    registration.installing?.addEventListener('statechange', note);
    const isReady = registration.active !== null;
    offline.update({ isReady, waiting: (isReady && registration.waiting) || undefined });
  };
  registration.addEventListener('updatefound', note);
  note();
}
