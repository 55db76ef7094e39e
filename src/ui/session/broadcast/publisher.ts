import { remoteControls } from './answer-remote';
import { holdTable } from './hold-table';
import { onAir } from './on-air';
import './program-source';
import { serveRemotes } from './serve-remotes';

holdTable((line, gameId) => serveRemotes(line, () => (onAir.get().remotes > 0 ? remoteControls() : undefined), gameId));
