export { ProgramScreen as default } from '../screens/program/ProgramScreen';
