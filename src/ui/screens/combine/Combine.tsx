import { useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { cardViews } from '../../../engine/combine/cards';
import { DRILL_NAMES, DRILLS, type Drill } from '../../../engine/combine/drills';
import type { Sheet } from '../../../engine/combine/sheet';
import { Choice, Message } from '../../components/controls';
import { navigate, useRoute } from '../../platform/browser/router';
import { preferences } from '../../platform/settings/preferences';
import { messageOf, useStore } from '../../platform/state';
import { SHEET_FAULTS, type SheetStore } from '../../platform/storage/combine-sheet';
import { listTeams } from '../../platform/storage/teams';
import { useStored } from '../../platform/storage/use-stored';
import { CardList } from './CardList';
import { LastHeat } from './LastHeat';
import type { StationProps } from './station';
import { Timekeeper } from './timekeeper';
import styles from './combine.module.css';

const DRILL_CHOICES = DRILLS.map((drill) => [drill, DRILL_NAMES[drill]] as const);

type Props = {
  readonly store: SheetStore;
  /** Without one, there are only the cards. */
  readonly Station?: ComponentType<StationProps>;
  readonly isDemo: boolean;
};

/** A station and its cards. The drill is in the address, so that a reload keeps it. */
export function Combine({ store, Station, isDemo }: Props): ReactNode {
  const { sheet, fault } = useStore(store.state);
  const { units } = useStore(preferences);
  const { value: teams } = useStored(listTeams);
  const { query } = useRoute();
  const [refusal, setRefusal] = useState<string>();
  const drill = DRILLS.find((each) => each === query.get('drill')) ?? 'dash';
  const timekeeper = useMemo(() => new Timekeeper(drill, store), [drill, store]);
  const cards = useMemo(() => cardViews(sheet, teams), [sheet, teams]);

  function change(next: (now: Sheet) => Sheet): void {
    try {
      store.change(next);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }
  const pick = (picked: Drill): void => navigate(`/combine?${isDemo ? 'demo&' : ''}drill=${picked}`, { replace: true });
  const startAfresh = fault === 'damaged' && (
    <button onClick={() => store.save(sheet)}>Replace the damaged cards</button>
  );

  return (
    <>
      <Message tone="error" action={startAfresh}>
        {fault && `${SHEET_FAULTS[fault]}${cards.length > 0 ? ' Export them before you leave.' : ''}`}
      </Message>
      <Message tone="warning">{refusal}</Message>
      <div className={Station ? `with-sidebar tall ${styles.screen}` : 'stack'}>
        {Station && (
          <Station
            key={drill}
            timekeeper={timekeeper}
            cards={cards}
            drillChoice={<Choice bare label="Drill" options={DRILL_CHOICES} value={drill} onChange={pick} />}
          >
            <LastHeat sheet={sheet} change={change} />
          </Station>
        )}
        <CardList sheet={sheet} units={units} change={change} cards={cards} teams={teams ?? []} isDemo={isDemo} />
      </div>
    </>
  );
}
