import { createRoot } from 'react-dom/client';
import { App } from './App';
import { keepForOffline } from './platform/browser/service-worker';
import './components/theme/theme.css';

createRoot(document.getElementById('root')!).render(<App />);
// A phone that is only a remote has no use for the vision libraries.
if (import.meta.env.PROD && !location.pathname.endsWith('/remote')) void keepForOffline();
