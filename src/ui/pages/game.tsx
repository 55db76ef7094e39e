export { GameScreen as default } from '../screens/game/GameScreen';
