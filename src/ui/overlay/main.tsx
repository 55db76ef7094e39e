import { createRoot } from 'react-dom/client';
import '../components/theme/fonts.css';
import { createCoverage } from '../platform/relay/coverage-store';
import { FieldLayer } from '../components/graphics/FieldLayer';
import { followTable } from '../platform/relay/follow-table';
import { Graphics } from '../components/graphics/Graphics';
import { readOptions } from '../components/graphics/options';

const { options, faults } = readOptions(new URLSearchParams(location.search));
const coverage = createCoverage();
followTable(coverage, options.table, { delayMs: options.delay });

createRoot(document.getElementById('root')!).render(
  <Graphics coverage={coverage} options={options} faults={faults}>
    <FieldLayer coverage={coverage} options={options} />
  </Graphics>,
);
