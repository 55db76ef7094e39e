import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { appUrl, navigate } from '../../platform/browser/router';

/** Goes to another page without a reload, so that the camera keeps running. */
export function Link({ to, onClick, ...anchor }: { readonly to: string } & ComponentProps<'a'>): ReactNode {
  const follow = (event: MouseEvent<HTMLAnchorElement>): void => {
    onClick?.(event);
    const elsewhere = anchor.target || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (elsewhere || event.defaultPrevented) return;
    event.preventDefault();
    navigate(to);
  };
  return <a {...anchor} href={appUrl(to)} onClick={follow} />;
}
