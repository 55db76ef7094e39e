export { PlayScreen as default } from '../screens/play/PlayScreen';
