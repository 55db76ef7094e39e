export { NewGameScreen as default } from '../screens/new-game/NewGameScreen';
