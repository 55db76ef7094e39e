import { expect, it } from 'vitest';
import { importFault } from '../scripts/lint/layers.js';

it.each([
  ['a lower layer', 'src/ui/screens/play/PlayScreen.tsx', 'src/ui/session/camera/session'],
  ['a file beside it', 'src/rules/core/rulebook.ts', 'src/rules/core/prompts'],
  ['its own folder’s subfolder', 'src/ui/screens/game/Surface.tsx', 'src/ui/screens/game/mat/GridSurface'],
  ['something outside the source', 'src/node/read-model.ts', 'models/pose.bin'],
])('lets a file import %s', (_name, from, to) => expect(importFault(from, to)).toBeUndefined());

it.each([
  ['a higher layer', 'src/ui/platform/video/feed.ts', 'src/ui/session/camera/session', /session is not below/],
  ['a peer', 'src/vision/track/track.ts', 'src/rules/core/play', /rules is not below src\/vision/],
  ['the files above it', 'src/rules/football/tudor/law.ts', 'src/rules/rulebooks', /not below/],
  ['another screen', 'src/ui/screens/remote/RemoteScreen.tsx', 'src/ui/screens/review/Library', /No screen/],
  ['a folder that has no place yet', 'src/engine/game/game.ts', 'src/engine/new/thing', /engine\/new its place/],
])('refuses an import of %s', (_name, from, to, why) => expect(importFault(from, to)).toMatch(why));
