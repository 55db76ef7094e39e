export { TournamentsScreen as default } from '../screens/tournaments/TournamentsScreen';
