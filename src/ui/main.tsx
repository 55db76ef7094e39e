import { createRoot } from 'react-dom/client';
// First, so that a module's rule wins over the theme's.
import './components/theme/theme.css';
import { App } from './App';
import { ignoreDoubleTaps } from './components/controls/double-tap';
import { keepForOffline } from './platform/browser/service-worker';
// Here, so that the tap that starts a game counts, before the game's own screen has loaded.
import './platform/sound/unlock';

ignoreDoubleTaps();
createRoot(document.getElementById('root')!).render(<App />);
// A phone that is only a remote has no use for the vision libraries.
if (import.meta.env.PROD && !location.pathname.endsWith('/remote')) void keepForOffline();
