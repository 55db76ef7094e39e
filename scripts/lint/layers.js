/**
 * The order of the folders inside each folder, lowest first. A folder may import only from lower ones, so none can be
 * part of a cycle. Those in one list are peers, which know nothing of each other. `.` is the folder's own files.
 */
export const LAYERS = {
  src: ['geometry', ['vision', 'rules'], 'engine', ['ui', 'node', '.']],
  'src/vision': [
    ['image', 'network'],
    ['calibration', 'grid', 'kernel', 'occlusion', 'target'],
    'pose',
    'find',
    'track',
    'outline',
    'tracker',
    '.',
  ],
  'src/vision/kernel': [['assembly', '.']],
  'src/rules': ['core', ['football', 'grid'], '.'],
  'src/rules/football': ['shared', ['findings', 'game'], 'league', ['toepro', 'tudor'], 'judge'],
  'src/rules/grid': ['shared', ['arena-ball', 'hex-football']],
  'src/engine': [
    'text',
    ['league', 'roster', 'stats'],
    ['grid', 'record', 'tournament'],
    ['game', 'referee'],
    ['relay', 'review', 'table'],
    ['combine', 'film'],
    ['formats', 'table-check'],
  ],
  'src/engine/tournament': ['.', 'coach-list'],
  'src/node': ['system', ['server', 'video'], '.'],
  'src/ui': ['platform', 'components', 'session', ['screens', 'overlay'], '.'],
  'src/ui/platform': [
    'state',
    ['browser', 'video', 'vision', 'workers'],
    ['booth', 'hands', 'referee', 'relay', 'scanner', 'settings'],
    ['storage', 'video-store'],
    ['camera', 'recorder', 'sound'],
  ],
  'src/ui/components': [
    'theme',
    'controls',
    ['board', 'house-rules', 'pairing'],
    ['booth', 'game'],
    'grid',
    'graphics',
    'production',
  ],
  'src/ui/components/booth': ['transport', 'evidence', ['ruling', 'sharing'], '.'],
  'src/ui/session': ['camera', ['game', 'live-view'], ['broadcast', 'recording', 'table-check'], '.'],
  'src/ui/screens/game': ['mat', '.'],
  'src/ui/screens/review': ['footage', '.'],
};

/** Why one file may not import another, if it may not. Both paths start at the project's root. */
export function importFault(from, to) {
  const [fromFolders, toFolders] = [from, to].map((file) => file.split('/').slice(0, -1));
  if (fromFolders[0] !== 'src' || toFolders[0] !== 'src' || fromFolders.join() === toFolders.join()) return undefined;
  let depth = 0;
  while (fromFolders[depth] === toFolders[depth]) depth++;
  const parent = fromFolders.slice(0, depth).join('/');
  if (parent === 'src/ui/screens') return 'No screen imports another. Move what they share to a lower layer.';
  const [importer, imported] = [fromFolders, toFolders].map((folders) => folders[depth] ?? '.');
  const layerOf = (name) => LAYERS[parent]?.findIndex((layer) => [layer].flat().includes(name)) ?? -1;
  const unplaced = [importer, imported].find((name) => layerOf(name) < 0);
  if (unplaced) return `Give ${parent}/${unplaced} its place in scripts/lint/layers.js.`;
  if (layerOf(imported) < layerOf(importer)) return undefined;
  return `Imports run one way: ${parent}/${imported} is not below ${parent}/${importer}. See scripts/lint/layers.js.`;
}
