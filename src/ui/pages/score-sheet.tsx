export { ScoreSheet as default } from '../screens/score-sheet/ScoreSheet';
