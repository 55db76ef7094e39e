import type { LineUpPosition } from '../../rules/core';

type Listed = {
  /** The usual letters first, then other ways to write it. */
  readonly words: string;
  /** Where he can start, the likeliest first. */
  readonly plays: readonly LineUpPosition[];
  /** Where he stands among others at his position. */
  readonly stands?: 'left' | 'right' | 'outside';
};

const LINE = ['left-tackle', 'left-guard', 'center', 'right-guard', 'right-tackle'] as const;

const LISTED: readonly Listed[] = [
  { words: 'QB quarterback', plays: ['quarterback'] },
  { words: 'RB HB TB runningback halfback tailback', plays: ['running-back', 'fullback'] },
  { words: 'FB fullback', plays: ['fullback', 'running-back'] },
  { words: 'WR SE FL widereceiver receiver wideout flanker splitend', plays: ['receiver'], stands: 'outside' },
  { words: 'TE tightend', plays: ['receiver'] },
  { words: 'C OC center centre', plays: ['center'] },
  { words: 'LG leftguard', plays: ['left-guard'] },
  { words: 'RG rightguard', plays: ['right-guard'] },
  { words: 'LT lefttackle', plays: ['left-tackle'] },
  { words: 'RT righttackle', plays: ['right-tackle'] },
  { words: 'G OG guard offensiveguard', plays: ['left-guard', 'right-guard'] },
  { words: 'T OT tackle offensivetackle', plays: ['left-tackle', 'right-tackle'] },
  { words: 'OL offensiveline offensivelineman', plays: LINE },
  { words: 'DE EDGE defensiveend', plays: ['defensive-lineman'], stands: 'outside' },
  { words: 'LE LDE', plays: ['defensive-lineman'], stands: 'left' },
  { words: 'RE RDE', plays: ['defensive-lineman'], stands: 'right' },
  { words: 'DT LDT RDT defensivetackle', plays: ['defensive-lineman'] },
  { words: 'NT NG nosetackle noseguard', plays: ['defensive-lineman'] },
  { words: 'DL defensiveline defensivelineman', plays: ['defensive-lineman'] },
  { words: 'LB linebacker', plays: ['linebacker'] },
  { words: 'MLB middlelinebacker', plays: ['linebacker'] },
  { words: 'ILB LILB RILB insidelinebacker', plays: ['linebacker'] },
  { words: 'OLB SLB WLB outsidelinebacker', plays: ['linebacker'], stands: 'outside' },
  { words: 'LOLB LLB', plays: ['linebacker'], stands: 'left' },
  { words: 'ROLB RLB', plays: ['linebacker'], stands: 'right' },
  { words: 'CB cornerback', plays: ['cornerback'] },
  { words: 'LCB', plays: ['cornerback'], stands: 'left' },
  { words: 'RCB', plays: ['cornerback'], stands: 'right' },
  { words: 'S SAF safety', plays: ['safety'] },
  { words: 'FS freesafety', plays: ['safety'] },
  { words: 'SS strongsafety', plays: ['safety'] },
  { words: 'DB defensiveback', plays: ['cornerback', 'safety'] },
  { words: 'K PK kicker placekicker', plays: ['kicker'] },
  { words: 'P punter', plays: ['punter'] },
  { words: 'KR returner kickreturner', plays: ['returner'] },
  { words: 'PR puntreturner', plays: ['returner'] },
  { words: 'LS longsnapper', plays: [] },
];

const BY_WORD = new Map(
  LISTED.flatMap((listed) => listed.words.split(' ').map((word) => [word.toUpperCase(), listed] as const)),
);

/** The positions in such text as "rb", "Wide receiver" or "K/P". There are none unless all of it is positions. */
export function listedPositions(text = ''): Listed[] {
  const found = text.split(/[/,&]/).map((part) => BY_WORD.get(part.toUpperCase().replace(/[\s.()-]/g, '')));
  return found.every((listed) => listed !== undefined) ? found : [];
}

/** In the usual letters, or empty if the text is no position. */
export const positionLetters = (text: string): string =>
  listedPositions(text)
    .map(({ words }) => words.split(' ')[0])
    .join('/');
