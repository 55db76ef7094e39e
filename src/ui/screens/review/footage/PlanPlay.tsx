import { useMemo, useState, type ReactNode } from 'react';
import { guessScrimmage, isEvenSplit, lineOfFormation, splitAt } from '../../../../engine/referee/guess-scrimmage';
import type { Table } from '../../../../engine/referee/types';
import type { DownBefore } from '../../../../engine/review/downs';
import { radians, toPixel, xOfYard } from '../../../../geometry';
import type { Player, TappedPlay } from '../../../../rules/core';
import { RULEBOOKS } from '../../../../rules/rulebooks';
import { BoardView, type Tap } from '../../../components/board/BoardView';
import { Choice, Message, Select } from '../../../components/controls';
import { CALLS, holderName } from '../../../components/game/wording';
import { useJob, type Job } from '../../../platform/booth/use-job';

type Said = Pick<TappedPlay, 'rulebook' | 'scrimmageYard' | 'attack' | 'continues'> & { readonly call: 'run' | 'pass' };

type Props = {
  readonly table: Table;
  readonly bases: readonly Player[];
  readonly picture: CanvasImageSource;
  /** The look that found them. */
  readonly footage: Job<'look'>;
  readonly before?: DownBefore;
  /** A play whose rulebook and direction this one is likely to share. */
  readonly usual?: TappedPlay;
  readonly onJudge: (play: TappedPlay) => void;
  readonly onCheckLines: () => void;
  readonly onCancel: () => void;
};

const BOOKS = RULEBOOKS.filter(({ surface }) => surface === 'field').map(({ id, name }) => [id, name] as const);
const WAYS = [
  ['left', '← Left'],
  ['right', 'Right →'],
] as const;

/** The line of the down before: as the official gave it, or else as its line-up shows it. */
function useLineBefore(
  footage: Job<'look'>,
  before: DownBefore | undefined,
  isWanted: boolean,
): { yard?: number; isLooking: boolean } {
  const index = isWanted && !before?.play ? before?.linedUpAt : undefined;
  const look = useJob(useMemo(() => (index === undefined ? undefined : { ...footage, index }), [footage, index]));
  const { calibration, bases = [] } = look.answer ?? {};
  const seen = calibration?.status === 'ready' ? lineOfFormation(calibration, bases) : undefined;
  return { yard: before?.play?.scrimmageYard ?? seen, isLooking: look.status === 'running' };
}

/** Asks for what the picture cannot say of a play: the line, the call and who has the ball. */
export function PlanPlay(props: Props): ReactNode {
  const { table, bases, picture, footage, before, usual, onJudge, onCheckLines, onCancel } = props;
  const [said, setSaid] = useState<Said>({
    rulebook: usual?.rulebook ?? 'tudor-2017',
    scrimmageYard: guessScrimmage(table, bases),
    attack: usual?.attack ?? 'right',
    call: 'run',
  });
  const [holder, setHolder] = useState<Player | 'missed'>();
  const [isDragged, setDragged] = useState(false);
  const say = (more: Partial<Said>): void => setSaid({ ...said, ...more });
  const { attack, call, continues } = said;
  const lineBefore = useLineBefore(footage, before, continues === true);
  const scrimmageYard = (continues && !isDragged ? lineBefore.yard : undefined) ?? said.scrimmageYard;
  const hasNoLine = continues && lineBefore.yard === undefined;
  const split = splitAt(table, bases, scrimmageYard);
  const who = holderName(call);
  const picked = holder === 'missed' ? undefined : holder;

  /** At the snap the holder stands behind the line. After a catch he may be on either side, and faces his goal. */
  const wayOf = ({ x, heading }: Player, isMidDown?: boolean): Said['attack'] =>
    (isMidDown ? Math.cos(radians(heading)) > 0 : x < xOfYard(table.board, said.scrimmageYard)) ? 'right' : 'left';

  function tap({ player }: Tap): void {
    setHolder(player ?? 'missed');
    if (player && !(continues && before?.play)) say({ attack: wayOf(player, continues) });
  }
  function dragTo(yard: number): void {
    setDragged(true);
    say({ scrimmageYard: yard });
  }
  function carryOn(checked: boolean): void {
    setDragged(false);
    const { rulebook, attack: way } = (checked && before?.play) || {
      ...said,
      attack: picked && wayOf(picked, checked),
    };
    say({ continues: checked || undefined, rulebook, attack: way ?? attack });
  }
  const judge = (player: Player): void =>
    onJudge({ ...said, scrimmageYard, holder: { pixel: toPixel(table.camera, player, table.base.heightMm) } });

  return (
    <div className="with-sidebar">
      <BoardView
        label={`The line-up: pick the ${who}`}
        field={table}
        bases={bases}
        picture={picture}
        marks={{ scrimmageYard, attack, rings: picked && [{ id: picked.id, tone: 'holder', label: 'Ball' }] }}
        drag={{ line: 'scrimmageYard', onChange: dragTo }}
        onTap={tap}
      />
      <section className="panel stack">
        <h2>What was the play?</h2>
        <p>
          {continues ? 'Tap' : 'Drag the blue line of scrimmage into place, then tap'} the {who}.
        </p>
        {holder === 'missed' && <Message tone="warning">There is no player there. Tap one who has an outline.</Message>}
        <Choice label="Run or pass" options={CALLS} value={call} onChange={(to) => say({ call: to })} />
        <Choice label="The offense goes" options={WAYS} value={attack} onChange={(to) => say({ attack: to })} />
        <Select label="Rulebook" options={BOOKS} value={said.rulebook} onChange={(rulebook) => say({ rulebook })} />
        {before && (
          <label className="check">
            <input type="checkbox" checked={continues ?? false} onChange={({ target }) => carryOn(target.checked)} />
            Same down as the play before, as after a catch
          </label>
        )}
        {!continues && !isEvenSplit(split) && (
          <Message tone="warning">
            The line has {split[0]} players on its left and {split[1]} on its right, and whoever is across it counts as
            a defender. Drag it between the teams{before && ', or check “Same down” for the run after a catch'}.
          </Message>
        )}
        {hasNoLine && (
          <Message tone={lineBefore.isLooking ? 'info' : 'warning'}>
            {lineBefore.isLooking
              ? 'Finding the line-up of the play before…'
              : 'The play before does not start from two even teams on a line. Judge that play first.'}
          </Message>
        )}
        <button className="primary big" disabled={!picked || hasNoLine} onClick={() => picked && judge(picked)}>
          Judge the play
        </button>
        {table.inView && <button onClick={onCheckLines}>Check the yard numbers</button>}
        <button onClick={onCancel}>Cancel</button>
      </section>
    </div>
  );
}
