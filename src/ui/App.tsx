import { Component, createElement, lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Link, Message, Page } from './components/controls';
import { useRoute } from './platform/browser/router';
import { messageOf } from './platform/state';
import { HomeScreen } from './screens/home/HomeScreen';

const LAZY_SCREENS = import.meta.glob<{ default: ComponentType }>(['./screens/*/*Screen.tsx', '!./screens/home/*']);

/** The screen in `screens/NAME` is the page at `/NAME`, loaded when first visited. */
const PAGES = new Map<string, ComponentType>([
  ['', HomeScreen],
  ...Object.entries(LAZY_SCREENS).map(([file, load]) => [file.split('/')[2], lazy(load)] as const),
]);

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
    const reload = <button onClick={() => location.reload()}>Reload</button>;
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
  const screen = createElement(PAGES.get(page) ?? NotFound);
  return (
    <FaultBoundary key={page}>
      <Suspense>{screen}</Suspense>
    </FaultBoundary>
  );
}
