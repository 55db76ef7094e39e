import { useState, type ReactNode } from 'react';
import { MOST_FILE_BYTES, readSavedFile, type SavedFile } from '../../../engine/formats/saved-file';
import type { MergeNote } from '../../../engine/tournament/results';
import { counted } from '../../../rules/core';
import { FileButton, Message } from '../../components/controls';
import { askToKeepStorage } from '../../platform/storage/database';
import { importFiles, type ImportReport } from '../../platform/storage/import';
import type { Stored } from '../../platform/storage/use-stored';
import { whileNotInPlay } from './any-game';

async function importChosen(chosen: readonly File[], into?: string): Promise<ImportReport> {
  const files: SavedFile[] = [];
  for (const file of chosen) {
    // One byte over the limit is enough to be refused, and a video chosen by mistake is never read whole.
    files.push(await readSavedFile(new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer()), file.name));
  }
  void askToKeepStorage();
  return whileNotInPlay(
    files.flatMap(({ games }) => games.map(({ log }) => log.id)),
    () => importFiles(files, into),
  );
}

function sentences({ games, newTournaments, newTeams, cards, leagueRules, news, notes }: ImportReport): string[] {
  const outcomes = notes.map(({ outcome }) => outcome);
  const say = <Outcome,>(all: readonly Outcome[], wanted: Outcome, noun: string, what: string): string[] => {
    const count = all.filter((each) => each === wanted).length;
    return count ? [`${counted(count, noun)} ${what}.`] : [];
  };
  return [
    ...newTournaments.map((name) => `Added the tournament ${name}.`),
    ...leagueRules.map(({ name, isNew }) =>
      isNew ? `Added the rules “${name}”.` : `The rules “${name}” are here already.`,
    ),
    ...news,
    ...say(games, 'added', 'game', 'added'),
    ...say(games, 'extended', 'game', 'brought up to date'),
    ...say(games, 'mended', 'damaged game', 'put right'),
    ...say(games, 'already-here', 'game', 'already here'),
    ...(newTeams > 0 ? [`${counted(newTeams, 'saved team')} added.`] : []),
    ...(cards > 0 ? [`${counted(cards, 'combine card')} restored.`] : []),
    ...say(outcomes, 'counted', 'result', 'counted'),
    ...say(outcomes, 'updated', 'result', 'updated'),
    ...say(outcomes, 'withdrawn', 'result', 'withdrawn'),
    ...say(outcomes, 'already-counted', 'result', 'already counted'),
  ];
}

const MOST_REMARKS_SHOWN = 8;

const VERDICTS: Readonly<Record<MergeNote['outcome'], string>> = {
  counted: 'was counted',
  updated: 'was updated',
  'already-counted': 'was not counted again',
  withdrawn: 'no longer counts',
  'left-out': 'was not counted',
};

const remarksOn = ({ skipped, leagueRules, notes }: ImportReport): string[] => [
  ...leagueRules.flatMap(({ isNew, renamedFrom }) =>
    isNew && renamedFrom ? `They differ from your “${renamedFrom}”, so both are kept.` : [],
  ),
  ...skipped.map(({ title, reason }) => `${title} was not restored. ${reason}`),
  ...notes.flatMap(({ title, outcome, reason }) => (reason ? [`${title} ${VERDICTS[outcome]}. ${reason}`] : [])),
];

function Report({ report }: { readonly report: ImportReport }): ReactNode {
  const remarks = remarksOn(report).map((remark, at) => <p key={at}>{remark}</p>);
  const more = remarks.slice(MOST_REMARKS_SHOWN);
  return (
    <Message tone={remarks.length > 0 ? 'warning' : 'good'}>
      {sentences(report).join(' ') || 'There was nothing new.'}
      {remarks.slice(0, MOST_REMARKS_SHOWN)}
      {more.length > 0 && (
        <details>
          <summary>{more.length} more</summary>
          {more}
        </details>
      )}
    </Message>
  );
}

/** A button that imports saved files, and the message that says what came of it. */
export function useImport(
  label: string,
  change: Stored<unknown>['change'],
  into?: string,
): { button: ReactNode; report: ReactNode; dismiss(): void } {
  const [report, setReport] = useState<ImportReport>();
  const [isBusy, setBusy] = useState(false);
  const take = (...chosen: File[]): void => {
    setReport(undefined);
    setBusy(true);
    void change(async () => setReport(await importChosen(chosen, into))).then(() => setBusy(false));
  };
  const button = (
    <FileButton accept=".json,application/json" multiple disabled={isBusy} onFile={take}>
      {isBusy ? 'Reading…' : label}
    </FileButton>
  );
  return { button, report: report && <Report report={report} />, dismiss: () => setReport(undefined) };
}
