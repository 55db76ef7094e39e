export type Rig = 'overhead' | 'tripod' | 'part';

type Advice = {
  readonly label: string;
  readonly title: string;
  readonly tips: readonly (readonly [gist: string, rest: string])[];
};

const CLEAR_OF_TABLE = 'The motor would shake it.';
const LIGHT = ['Light from the side.', 'A lamp beside the lens puts glare on the field.'] as const;

/** The ways to mount a camera, best first. */
export const RIGS: Readonly<Record<Rig, Advice>> = {
  overhead: {
    label: 'Overhead',
    title: 'Hang the camera over the board',
    tips: [
      ['Straight down over midfield,', 'about as high as the board is long.'],
      ['On a stand or shelf that does not touch the table.', CLEAR_OF_TABLE],
      LIGHT,
    ],
  },
  tripod: {
    label: 'Tripod',
    title: 'Stand a tripod beside the board',
    tips: [
      [
        'At least as high above the board as it is far from the middle.',
        'Any lower, you get spots and replay, but contact cannot be judged.',
      ],
      ['On the floor, not on the table.', CLEAR_OF_TABLE],
      LIGHT,
    ],
  },
  part: {
    label: 'Part of the field',
    title: 'Aim at where the play is',
    tips: [
      [
        'Show a sideline, a few yard lines and both teams,',
        'from overhead or a tripod. You then tap one line and name it.',
      ],
      [
        'Move it between downs,',
        'keeping to the same side of the table. The game asks for one tap, so keep the screen in reach.',
      ],
      ['Clear of the table, and lit from the side.', CLEAR_OF_TABLE],
    ],
  },
};
