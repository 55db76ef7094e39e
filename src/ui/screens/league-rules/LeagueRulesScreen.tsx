import { useState, type ReactNode } from 'react';
import { inFull } from '../../../engine/formats/league-rules-file';
import type { LeagueRules } from '../../../engine/league/league-rules';
import { STARTING_POINTS } from '../../../engine/league/starting-points';
import { nameKey } from '../../../engine/text/text';
import { rulebookName } from '../../../rules/rulebooks';
import { Link, Message, Page } from '../../components/controls';
import { leagueRulesPath } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { askToKeepStorage } from '../../platform/storage/database';
import { createLeagueRules, listLeagueRules } from '../../platform/storage/league-rules';
import { useStored } from '../../platform/storage/use-stored';
import { useImport } from '../../session/game/Import';
import { NameDialog } from './NameDialog';
import { RulesEditor } from './RulesEditor';
import styles from './league-rules.module.css';

export default function LeagueRulesScreen(): ReactNode {
  const wanted = useRoute().query.get('name');
  const { value: saved, fault, change } = useStored(listLeagueRules);
  const importing = useImport('Open a rules file', change);
  const [startingPoint, setStartingPoint] = useState<LeagueRules>();
  async function create(name: string): Promise<void> {
    void askToKeepStorage();
    await createLeagueRules(await inFull({ ...startingPoint!, name }));
    setStartingPoint(undefined);
    await change(async () => navigate(leagueRulesPath(name)));
  }
  const shown = saved?.find(({ name }) => nameKey(name) === nameKey(wanted ?? ''));
  if (shown) return <RulesEditor key={shown.name} rules={shown} fault={fault} change={change} />;
  return (
    <Page title="League rules" actions={importing.button}>
      <Message tone="error">{fault}</Message>
      {importing.report}
      {saved && saved.length > 0 && (
        <section className="stack" aria-label="Your rules">
          <h2>Your rules</h2>
          <div className={styles.sets}>
            {saved.map(({ name, rulebook }) => (
              <Link key={name} to={leagueRulesPath(name)} className={`panel ${styles.set} ${styles.own}`}>
                <strong>{name}</strong>
                <span>On top of {rulebookName(rulebook)}</span>
              </Link>
            ))}
          </div>
        </section>
      )}
      <section className="stack" aria-label="Starting points">
        <h2>Make your league’s rules</h2>
        <p className="muted">
          Pick the nearest starting point, then change what differs. None is any league’s whole book.
        </p>
        <div className={styles.sets}>
          {STARTING_POINTS.map((point) => (
            <button key={point.name} className={`plain panel ${styles.set}`} onClick={() => setStartingPoint(point)}>
              <strong>{point.name}</strong>
              <span>{point.summary}</span>
            </button>
          ))}
        </div>
      </section>
      {startingPoint && (
        <NameDialog
          name={startingPoint.name}
          confirm="Make the rules"
          onName={create}
          onClose={() => setStartingPoint(undefined)}
        />
      )}
    </Page>
  );
}
