import { Component, lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { HomeScreen } from './screens/home/HomeScreen';
import { Link } from './components/controls/Link';
import { Message, messageOf } from './components/controls/Message';
import { Page } from './components/controls/Page';
import { useRoute } from './platform/browser/router';

/** `pages/NAME.tsx` is the page at `/NAME`, loaded when first visited. */
const PAGES = new Map(
  Object.entries(import.meta.glob<{ default: ComponentType }>('../pages/*.tsx')).map(([file, load]) => [
    file.slice('pages/'.length, -'.tsx'.length),
    lazy(load),
  ]),
);

function NotFound(): ReactNode {
  return (
    <Page title="Out of bounds">
      <Message action={<Link to="/">Go to the first screen</Link>}>There is no page at this address.</Message>
    </Page>
  );
}

class FaultBoundary extends Component<{ readonly children: ReactNode }, { readonly fault?: string }> {
  state: { readonly fault?: string } = {};

  static getDerivedStateFromError = (error: unknown): { fault: string } => ({ fault: messageOf(error) });

  render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    const reload = (
      <button className="button" onClick={() => location.reload()}>
        Reload
      </button>
    );
    return (
      <Page title="Time out">
        <Message tone="error" action={reload}>
          This screen stopped working. Saved games are safe. ({this.state.fault})
        </Message>
      </Page>
    );
  }
}

export function App(): ReactNode {
  const { page } = useRoute();
  const screens: Record<string, ComponentType> = { '': HomeScreen, ...Object.fromEntries(PAGES) };
  const Screen = Object.hasOwn(screens, page) ? screens[page] : NotFound;
  return (
    <FaultBoundary key={page}>
      <Suspense>
        <Screen />
      </Suspense>
    </FaultBoundary>
  );
}
