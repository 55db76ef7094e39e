import { useCallback, useState, type ReactNode } from 'react';
import { leagueRulesItemOf } from '../../../engine/formats/league-rules-file';
import type { LeagueRules } from '../../../engine/league/league-rules';
import { counted, type OptionValue } from '../../../rules/core';
import { loadRulebook, rulebookName } from '../../../rules/rulebooks';
import { ConfirmDelete, Link, Message, Page } from '../../components/controls';
import { changedRules } from '../../components/house-rules/rule-words';
import { RuleGroups } from '../../components/house-rules/RuleGroups';
import { leagueRulesPath } from '../../platform/browser/paths';
import { navigate } from '../../platform/browser/router';
import { changeLeagueRules, forgetLeagueRules } from '../../platform/storage/league-rules';
import { useStored, type Stored } from '../../platform/storage/use-stored';
import { exportJson } from '../../session/game/export';
import { NameDialog } from './NameDialog';
import styles from './league-rules.module.css';

type Props = Pick<Stored<unknown>, 'fault' | 'change'> & { readonly rules: LeagueRules };

/** Every change is saved as it is made. */
export function RulesEditor({ rules, fault, change }: Props): ReactNode {
  const { name, rulebook, options } = rules;
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const { value: book, fault: bookFault } = useStored(useCallback(() => loadRulebook(rulebook), [rulebook]));

  const set = (id: string, value: OptionValue): Promise<boolean> =>
    change(() => changeLeagueRules(name, (held) => ({ ...held, options: { ...held.options, [id]: value } })));
  async function rename(newName: string): Promise<void> {
    await changeLeagueRules(name, (held) => ({ ...held, name: newName }));
    await change(async () => navigate(leagueRulesPath(newName), { replace: true }));
  }
  async function forget(): Promise<void> {
    await forgetLeagueRules(name);
    navigate(leagueRulesPath(), { replace: true });
  }
  const all = (
    <Link to={leagueRulesPath()} className="button">
      All rules
    </Link>
  );
  const changed = book && changedRules(book.houseRules, options).length;
  return (
    <Page title="League rules" actions={all}>
      <div className={`panel stack ${styles.heading}`}>
        <h2>{name}</h2>
        <p className="muted">
          {rulebookName(rulebook)}, {changed ? `with ${counted(changed, 'change')}` : 'by the book'}. Changes are saved
          as you make them. A season keeps the rules that it began with.
        </p>
        <div className="row">
          <button className="primary" onClick={() => exportJson(`${name} rules`, leagueRulesItemOf(rules))}>
            Share as a file
          </button>
          <Link to={`/new-game?${new URLSearchParams({ rules: name })}`} className="button">
            Play a game by them
          </Link>
          <Link to="/tournaments" className="button">
            Seasons
          </Link>
          <button className="quiet" onClick={() => setDialog('rename')}>
            Rename
          </button>
          <button className="quiet" onClick={() => setDialog('delete')}>
            Delete
          </button>
        </div>
      </div>
      <Message tone="error">{fault ?? bookFault}</Message>
      {book && (
        <div className="panel">
          <RuleGroups houseRules={book.houseRules} options={options} onChange={set} />
        </div>
      )}
      {dialog === 'rename' && (
        <NameDialog name={name} confirm="Rename" onName={rename} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'delete' && (
        <ConfirmDelete what="these rules" onDelete={() => change(forget)} onClose={() => setDialog(undefined)}>
          Games and seasons that use “{name}” keep their own copy.
        </ConfirmDelete>
      )}
    </Page>
  );
}
