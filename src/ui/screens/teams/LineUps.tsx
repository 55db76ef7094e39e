import type { ReactNode } from 'react';
import { startersFrom, withStarter } from '../../../engine/roster/line-ups';
import { idsIn, MOST_LINE_UPS, MOST_PLAYER_LETTERS, positionsOf, withLineUp } from '../../../engine/roster/roster';
import {
  capitalized,
  POSITIONS,
  rosterLabel,
  UNITS,
  type LineUpPosition,
  type SavedLineUp,
  type Unit,
} from '../../../rules/core';
import { FULL_SIDE } from '../../../rules/football/shared/formation-checks';
import { Select } from '../../components/controls';
import type { RosterProps } from './roster-props';
import { SavedField } from './SavedField';
import styles from './teams.module.css';

const GROUPS: Readonly<Partial<Record<LineUpPosition, string>>> = {
  fullback: 'Other backs',
  receiver: 'Receivers',
  'defensive-lineman': 'Linemen',
  linebacker: 'Linebackers',
  cornerback: 'Cornerbacks',
  safety: 'Safeties',
};

const HINTS: Readonly<Record<Unit, string>> = {
  offense: 'To the camera, the running back is the deepest back, or the left one of two side by side.',
  defense: 'To the camera, the corners are the widest and the safeties are the deepest. Left is the defense’s own.',
  kicking: 'With no punter, the kicker punts.',
};

function LineUp({ roster, edit, at }: RosterProps & { readonly at: number }): ReactNode {
  const { name, unit, starters } = roster.lineUps[at];
  const siblings = roster.lineUps.filter((each) => each.unit === unit);
  const isFirst = siblings[0] === roster.lineUps[at];
  const count = idsIn(starters).length;
  const change = (changed: (lineUp: SavedLineUp) => Partial<SavedLineUp>): Promise<boolean> =>
    edit((saved) => withLineUp(saved, at, changed));
  const options = roster.players.map(
    (player) => [player.id, [rosterLabel(player), player.position].filter(Boolean).join(' · ')] as const,
  );

  function places(position: LineUpPosition): ReactNode {
    const ids = starters[position] ?? [];
    const title = GROUPS[position] ?? capitalized(position.replace('-', ' '));
    const hasRoom = ids.length < POSITIONS[position].most && (ids.length === 0 || count < FULL_SIDE);
    return (
      <div key={position} className={styles.position} data-position={position}>
        <span className="eyebrow">
          {title}
          {ids.length > 1 && ', left to right'}
        </span>
        {[...ids, ...(hasRoom ? [''] : [])].map((id, place) => (
          <Select
            key={place}
            bare
            label={GROUPS[position] ? `${title} ${place + 1}` : title}
            options={[['', id || ids.length === 0 ? 'Nobody' : 'Add one'], ...options]}
            value={id}
            onChange={(picked) =>
              void change((lineUp) => ({
                starters: withStarter(lineUp.starters, position, place, picked || undefined),
              }))
            }
          />
        ))}
      </div>
    );
  }
  const toFront = (): void =>
    void edit((saved) => ({ ...saved, lineUps: [saved.lineUps[at], ...saved.lineUps.toSpliced(at, 1)] }));
  return (
    <section className="panel stack" aria-label={name}>
      <div className={`row ${styles.lineUpHeading}`}>
        <SavedField
          aria-label="Name of the line-up"
          value={name}
          maxLength={MOST_PLAYER_LETTERS}
          onSave={async (text) => text !== '' && change(() => ({ name: text }))}
        />
        {unit !== 'kicking' && (
          <span className={`badge ${count === FULL_SIDE ? 'good' : 'warning'}`}>
            {count} of {FULL_SIDE}
          </span>
        )}
        {isFirst && siblings.length > 1 && <span className="badge">Starts the game</span>}
        {!isFirst && <button onClick={toFront}>Start with this one</button>}
        <button onClick={() => void change(() => ({ starters: startersFrom(roster.players, unit) }))}>
          Fill from positions
        </button>
        {siblings.length > 1 && (
          <button
            className="quiet"
            onClick={() => void edit((saved) => ({ ...saved, lineUps: saved.lineUps.toSpliced(at, 1) }))}
          >
            Remove
          </button>
        )}
      </div>
      <div className={styles.positions}>{positionsOf(unit).map(places)}</div>
    </section>
  );
}

export function LineUps({ roster, edit }: RosterProps): ReactNode {
  function add(unit: Unit): void {
    void edit((saved) => {
      const siblings = saved.lineUps.filter((lineUp) => lineUp.unit === unit);
      const copy = { name: `${capitalized(unit)} ${siblings.length + 1}`, unit, starters: siblings[0]?.starters ?? {} };
      return { ...saved, lineUps: [...saved.lineUps, copy].slice(0, MOST_LINE_UPS) };
    });
  }
  return UNITS.map((unit) => (
    <div key={unit} className="stack">
      <div className="row spread">
        <h2>{capitalized(unit)}</h2>
        <button disabled={roster.lineUps.length >= MOST_LINE_UPS} onClick={() => add(unit)}>
          Another {unit} line-up
        </button>
      </div>
      <p className="muted">{HINTS[unit]}</p>
      {roster.lineUps.map(
        (lineUp, at) => lineUp.unit === unit && <LineUp key={at} roster={roster} edit={edit} at={at} />,
      )}
    </div>
  ));
}
