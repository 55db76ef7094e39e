import { useState, type ReactNode } from 'react';
import { guessScrimmage } from '../../../../engine/referee/guess-scrimmage';
import type { Table } from '../../../../engine/referee/types';
import { toPixel, xOfYard } from '../../../../geometry';
import type { Player, TappedPlay } from '../../../../rules/core';
import { RULEBOOKS } from '../../../../rules/rulebooks';
import { BoardView, type Tap } from '../../../components/board/BoardView';
import { Choice, Message, Select } from '../../../components/controls';
import { CALLS, holderName } from '../../../components/game/wording';

type Said = Pick<TappedPlay, 'rulebook' | 'scrimmageYard' | 'attack' | 'continues'> & { readonly call: 'run' | 'pass' };

type Props = {
  readonly table: Table;
  readonly bases: readonly Player[];
  readonly picture: CanvasImageSource;
  /** The play judged before this one. */
  readonly before?: TappedPlay;
  readonly mayContinue: boolean;
  readonly onJudge: (play: TappedPlay) => void;
  readonly onCancel: () => void;
};

const BOOKS = RULEBOOKS.filter(({ surface }) => surface === 'field').map(({ id, name }) => [id, name] as const);
const WAYS = [
  ['left', '← Left'],
  ['right', 'Right →'],
] as const;

/** Asks for what the picture cannot say of a play: the line, the call and who has the ball. */
export function PlanPlay({ table, bases, picture, before, mayContinue, onJudge, onCancel }: Props): ReactNode {
  const [said, setSaid] = useState<Said>({
    rulebook: before?.rulebook ?? 'tudor-2017',
    scrimmageYard: guessScrimmage(table, bases),
    attack: before?.attack ?? 'right',
    call: 'run',
  });
  const [holder, setHolder] = useState<Player | 'missed'>();
  const say = (more: Partial<Said>): void => setSaid({ ...said, ...more });
  const { scrimmageYard, attack, call, continues } = said;
  const who = holderName(call);
  const picked = holder === 'missed' ? undefined : holder;

  function tap({ player }: Tap): void {
    setHolder(player ?? 'missed');
    if (player && !continues) say({ attack: player.x < xOfYard(table.board, scrimmageYard) ? 'right' : 'left' });
  }
  const carryOn = (checked: boolean): void =>
    say({ continues: checked || undefined, ...(checked && before && { scrimmageYard: before.scrimmageYard }) });
  const judge = (player: Player): void =>
    onJudge({ ...said, holder: { pixel: toPixel(table.camera, player, table.base.heightMm) } });

  return (
    <div className="with-sidebar">
      <BoardView
        label={`The line-up: pick the ${who}`}
        field={table}
        bases={bases}
        picture={picture}
        marks={{ scrimmageYard, attack, rings: picked && [{ id: picked.id, tone: 'holder', label: 'Ball' }] }}
        drag={{ line: 'scrimmageYard', onChange: (yard) => say({ scrimmageYard: yard }) }}
        onTap={tap}
      />
      <section className="panel stack">
        <h2>What was the play?</h2>
        <p>Drag the blue line of scrimmage into place, then tap the {who}.</p>
        {holder === 'missed' && <Message tone="warning">There is no player there. Tap one who has an outline.</Message>}
        <Choice label="Run or pass" options={CALLS} value={call} onChange={(to) => say({ call: to })} />
        <Choice label="The offense goes" options={WAYS} value={attack} onChange={(to) => say({ attack: to })} />
        <Select label="Rulebook" options={BOOKS} value={said.rulebook} onChange={(rulebook) => say({ rulebook })} />
        {mayContinue && (
          <label className="check">
            <input type="checkbox" checked={continues ?? false} onChange={({ target }) => carryOn(target.checked)} />
            Same down as the play before, as after a catch
          </label>
        )}
        <button className="primary big" disabled={!picked} onClick={() => picked && judge(picked)}>
          Judge the play
        </button>
        <button onClick={onCancel}>Cancel</button>
      </section>
    </div>
  );
}
