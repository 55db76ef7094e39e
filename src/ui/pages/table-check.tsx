export { TableCheckScreen as default } from '../setup/table-check/TableCheckScreen';
