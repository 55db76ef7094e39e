export { TableCheckScreen as default } from '../screens/table-check/TableCheckScreen';
