// Whatever runs beside every game, on whichever page.
import './broadcast/publisher';
import './recording/recorder';
import './game/announcer';
import './game/target-link';
