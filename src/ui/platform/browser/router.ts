import { createStore, useStore } from '../state/store';

/** The folder that the app is served from: the site's root, or a sub-path on a static host. */
const APP_ROOT = new URL('.', document.baseURI);

/** The full address of a page or file of the app, such as `/review?play=3`. */
export const appUrl = (path: string): string => new URL(path.replace(/^\/+/, ''), APP_ROOT).href;

type Route = { readonly page: string; readonly query: URLSearchParams };

function readRoute(): Route {
  const page = location.pathname.slice(APP_ROOT.pathname.length).replace(/\/?(index\.html)?$/, '');
  return { page, query: new URLSearchParams(location.search) };
}

const route = createStore(readRoute());

addEventListener('popstate', () => route.update(readRoute()));
// Static hosts add a slash to a page's address; without it, a reload also works from the offline cache.
if (route.get().page)
  history.replaceState(history.state, '', appUrl(route.get().page) + location.search + location.hash);

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', appUrl(path));
  if (!replace) scrollTo(0, 0);
  route.update(readRoute());
}

export const useRoute = (): Route => useStore(route);
