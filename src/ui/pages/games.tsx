export { GamesScreen as default } from '../screens/games/GamesScreen';
