export { ReviewScreen as default } from '../screens/review/ReviewScreen';
