export { RemoteScreen as default } from '../screens/remote/RemoteScreen';
