import type { ReactNode } from 'react';

const PATHS = {
  football: 'M4 20C3 10 10 3 20 4c1 10-6 17-16 16zM9 15l6-6M9.5 12l2.5 2.5M12 9.5l2.5 2.5M4 14l6 6M14 4l6 6',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7',
  video: 'M3 5h18v14H3zM7 5v14M17 5v14M3 9.5h4M3 14.5h4M17 9.5h4M17 14.5h4',
  demo: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M10 8.5v7l5.5-3.5z',
};

export const Icon = ({ name }: { readonly name: keyof typeof PATHS }): ReactNode => (
  <svg viewBox="0 0 24 24" aria-hidden>
    <path d={PATHS[name]} />
  </svg>
);
