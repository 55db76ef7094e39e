import { useState, type ReactNode } from 'react';
import type { PlayRecord } from '../../../../engine/record/types';
import { gapIn, touchIn, type Pair } from '../../../../engine/review/gaps';
import { nudgeText, playerName } from '../../../../engine/review/words';
import { middleOfView, toBoard, toPixel, type Point } from '../../../../geometry';
import { endingsOf, isCorrected, withNudge, type Corrections } from '../../../../rules/football/judge/corrections';
import { Choice, Select } from '../../controls';
import { PlayerOptions } from '../evidence/PlayerOptions';
import type { Shown } from '../evidence/use-shown';

type Props = {
  /** The play as it is judged with the corrections so far. */
  readonly record: PlayRecord;
  readonly shown: Shown;
  readonly pair: Pair;
  readonly corrections: Corrections;
  readonly onChange: (corrections: Corrections) => void;
};

const STEP_MM = 0.1;
const STEP_DEGREES = 0.5;

/** Each with its way across and down the picture, and its turn. */
const NUDGES = [
  ['Move left', '←', -1, 0, 0],
  ['Move up', '↑', 0, -1, 0],
  ['Move down', '↓', 0, 1, 0],
  ['Move right', '→', 1, 0, 0],
  ['Turn counterclockwise', '↺', 0, 0, -1],
  ['Turn clockwise', '↻', 0, 0, 1],
] as const;

/** The board may stand upright in the picture, and the arrows go by what the official sees. */
function onBoard({ scene, picture }: Shown, across: number, down: number): Point {
  const { camera } = scene.field;
  if (!camera || !picture) return { x: across, y: down };
  const from = middleOfView(camera);
  const [column, row] = toPixel(camera, from);
  const to = toBoard(camera, [column + 100 * across, row + 100 * down]);
  const x = to.x - from.x;
  const y = to.y - from.y;
  return Math.abs(x) > Math.abs(y)
    ? { x: Math.sign(x) * Math.abs(across + down), y: 0 }
    : { x: 0, y: Math.sign(y) * Math.abs(across + down) };
}

function Nudger({ record, shown, pair, corrections, onChange }: Props): ReactNode {
  const ids = typeof pair.other === 'string' ? [pair.id, pair.other] : [pair.id];
  const [picked, setPicked] = useState(pair.id);
  const id = ids.includes(picked) ? picked : pair.id;
  const nudge = corrections.nudges?.[id];
  const move = (across: number, down: number, turn: number): void => {
    const { x, y } = onBoard(shown, across, down);
    onChange(withNudge(corrections, id, { x: x * STEP_MM, y: y * STEP_MM, heading: turn * STEP_DEGREES }));
  };
  const options = ids.map((each) => [each, playerName(record, each)] as const);
  return (
    <div className="stack tight">
      <Choice label="Nudge an outline" options={options} value={id} onChange={setPicked} />
      <div className="columns" data-repeats>
        {NUDGES.map(([name, sign, across, down, turn]) => (
          <button key={name} aria-label={name} onClick={() => move(across, down, turn)}>
            {sign}
          </button>
        ))}
      </div>
      {nudge && <p className="muted">Outline {nudgeText(nudge)}, for the whole play.</p>}
    </div>
  );
}

export function CorrectionsPanel(props: Props): ReactNode {
  const { record, shown, pair, corrections, onChange } = props;
  const { ruling, play } = record;
  const endings = endingsOf(record);
  const kinds = endings.map((each) => [each.kind, each.name] as const);
  const [picked, setKind] = useState(endings[0].kind);
  const { kind } = endings.find((each) => each.kind === picked) ?? endings[0];
  const { frame } = shown.scene;
  const otherId = pair.id === play.holder.id ? (typeof pair.other === 'string' ? pair.other : undefined) : pair.id;
  const endHere = (): void => onChange({ ...corrections, ending: { time: frame.time, kind, otherId } });
  // Waves off the pair on screen if they are close in this frame, and otherwise the contact that was called.
  const gap = gapIn(record, frame, pair);
  const isBrush = otherId !== undefined && !ruling.bases.includes(otherId) && gap && touchIn(gap, pair) !== 'no';
  const misses = isBrush
    ? [{ id: otherId, time: frame.time }]
    : ruling.bases.slice(1).map((id) => ({ id, time: ruling.time }));
  const giveBall = (holderId: string): void => onChange({ nudges: corrections.nudges, holderId });
  const playOn = (): void =>
    onChange({ ...corrections, ending: undefined, misses: [...(corrections.misses ?? []), ...misses] });
  return (
    <div className="stack tight">
      <button disabled={misses.length === 0} onClick={playOn}>
        No contact: play on
      </button>
      <div className="columns">
        <Select label="How the play ended" bare options={kinds} value={kind} onChange={setKind} />
        <button onClick={endHere}>On this frame</button>
      </div>
      <Nudger {...props} />
      <Select label="Who had the ball" value={play.holder.id} onChange={giveBall}>
        <PlayerOptions record={record} />
      </Select>
      <button disabled={!isCorrected(corrections)} onClick={() => onChange({})}>
        Clear corrections
      </button>
    </div>
  );
}
