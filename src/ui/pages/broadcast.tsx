export { BroadcastScreen as default } from '../screens/broadcast/BroadcastScreen';
