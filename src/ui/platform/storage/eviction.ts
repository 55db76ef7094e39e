import { askToKeepStorage } from './database';

/** Why the browser may erase what is stored, and what would stop it. */
export type EvictionRisk = {
  readonly cause: 'staying-away' | 'low-space';
  readonly remedy?: 'home-screen' | 'dock' | 'install' | 'permission';
};

// Every browser on an iPad is WebKit, and none of them says "Chrome/".
const isWebKit = (): boolean => /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** WebKit gives an installed app storage of its own, which starts empty. */
export const isApartFromBrowser = (): boolean => isWebKit() && isInstalled();

/** Nothing where the browser has promised to keep the data. */
export async function evictionRisk(): Promise<EvictionRisk | undefined> {
  // Tracking prevention erases a tab's data after 7 days of browsing elsewhere, or 30 in later releases. Earlier ones
  // grant `persist()` to every site and erase it all the same, so the answer tells nothing.
  if (isWebKit() && !isInstalled()) {
    // An iPad calls itself a Mac.
    return { cause: 'staying-away', remedy: navigator.maxTouchPoints > 1 ? 'home-screen' : 'dock' };
  }
  if (await navigator.storage?.persisted?.().catch(() => false)) return undefined;
  // Firefox puts the question to the user, so it is asked only on a tap.
  if (/Firefox\//.test(navigator.userAgent)) return { cause: 'low-space', remedy: 'permission' };
  // The others answer silently, and their answer changes once the app is installed.
  if (await askToKeepStorage()) return undefined;
  return { cause: 'low-space', remedy: isInstalled() ? undefined : 'install' };
}
