import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import GridPicture from '../../../src/ui/components/grid/GridPicture';
import { tableFor } from '../../rules/grid/support';

it('puts each of the arena’s row letters level with its squares on the pitch', async () => {
  const table = await tableFor('arena-ball');
  const picture = renderToStaticMarkup(
    createElement(GridPicture, { diagram: table.diagram(), teams: table.view().teams }),
  );
  const letters = [...picture.matchAll(/<text x="[^"]+" y="([^"]+)">([A-Z])</g)].map(
    ([, y, letter]) => `${letter}${y}`,
  );
  expect(letters.sort()).toEqual(['A0', 'B1', 'C2', 'D3', 'E4', 'F5']);
});
