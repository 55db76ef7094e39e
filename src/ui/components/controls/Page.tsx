import { useEffect, type ReactNode } from 'react';
import { appUrl } from '../../platform/browser/router';
import { Link } from './Link';

type Props = {
  readonly title: string;
  /** Buttons and links for the right of the top bar. */
  readonly actions?: ReactNode;
  /** Fills the window, for screens built around the board; otherwise a centered column that scrolls. */
  readonly wide?: boolean;
  readonly children: ReactNode;
};

export function Page({ title, actions, wide = false, children }: Props): ReactNode {
  useEffect(() => {
    document.title = `${title} · Line Judge`;
  }, [title]);
  return (
    <div className={wide ? 'page wide' : 'page'}>
      <header className="top-bar">
        <Link to="/" className="brand" aria-label="Line Judge: first screen">
          <img src={appUrl('icon.svg')} alt="" width={36} height={36} />
          <span>Line Judge</span>
        </Link>
        <h1>{title}</h1>
        <div className="row">{actions}</div>
      </header>
      <main>{children}</main>
    </div>
  );
}
