import { useEffect, useEffectEvent, useState, type FormEvent, type ReactNode } from 'react';
import { VERDICTS, type Review } from '../../../../engine/review/replay';
import { commandFor } from '../../../../engine/review/standing';
import { findingSentence, reasonFor, standingWords, VERDICT_NAMES } from '../../../../engine/review/words';
import { isSameCall } from '../../../../rules/football/judge/corrections';
import { messageOf } from '../../../platform/state';
import { Choice, Dialog, Message } from '../../controls';
import type { PlayUnderReview } from './use-play-under-review';
import styles from './ruling.module.css';

type Props = { readonly play: PlayUnderReview; readonly onClose: () => void };

const USUAL_REASONS = {
  confirmed: 'The replay shows that the call was right.',
  stands: 'The replay does not show enough to change the call.',
};

type Effects = { readonly changes?: readonly string[]; readonly fault?: string };

/** What an overturn would do to the game as it stands. Nothing until the game has answered. */
function useEffects({ game, finding }: PlayUnderReview, isWanted: boolean): Effects | undefined {
  const { view, line } = game;
  const [answer, setAnswer] = useState<Effects & { revision?: number }>({});
  const ask = useEffectEvent((target: number) =>
    game.preview(commandFor(target, { verdict: 'overturned', reason: '' }, finding)),
  );
  useEffect(() => {
    if (!isWanted || !view || !line) return undefined;
    let isLatest = true;
    const take = (effects: Effects): void => void (isLatest && setAnswer({ ...effects, revision: view.revision }));
    ask(line.id).then(
      (changes) => take({ changes }),
      (error) => take({ fault: messageOf(error) }),
    );
    return () => void (isLatest = false);
  }, [isWanted, view, line, finding]);
  if (!isWanted || !view || !line) return {};
  return answer.revision === view.revision ? answer : undefined;
}

export function RulingDialog({ play, onClose }: Props): ReactNode {
  const { replay, call, finding, corrections, cautions, game } = play;
  const differs = !isSameCall(call, finding.ruling);
  const likely = !finding.ruling.certain ? 'stands' : differs ? 'overturned' : 'confirmed';
  const [verdict, setVerdict] = useState<Review['verdict']>(likely);
  const [typed, setTyped] = useState<string>();
  const [isInsisted, setInsisted] = useState(false);
  /** The game's revision when the official began, or when he was last told that it had changed. */
  const [seen, setSeen] = useState(game.view?.revision);
  const [progress, setProgress] = useState<{ isBusy?: boolean; fault?: string; isStale?: boolean }>({});

  const isOverturn = verdict === 'overturned';
  const reason = typed ?? (isOverturn ? reasonFor(finding, corrections) : USUAL_REASONS[verdict]);
  const hasNothingNew = isOverturn && !differs;
  const effects = useEffects(play, isOverturn && differs);
  const isFarFetched = isOverturn && differs && cautions.length > 0;
  const standing = standingWords(replay).text;

  const revision = game.view?.revision;
  if (progress.fault && revision !== seen) {
    if (!progress.isStale) setProgress({ isStale: true });
    setSeen(revision);
  }

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setProgress({ isBusy: true });
    play.rule(verdict, reason.trim(), seen).then(onClose, (error) => setProgress({ fault: messageOf(error) }));
  };
  const isReady = effects && !hasNothingNew && (isInsisted || !isFarFetched) && reason.trim();
  return (
    <Dialog title="After review" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Choice
          label="The call is"
          options={VERDICTS.map((each) => [each, VERDICT_NAMES[each]] as const)}
          value={verdict}
          onChange={setVerdict}
        />
        {hasNothingNew ? (
          <Message tone="warning">The replay gives the same call. Use Correct first, to say what you saw.</Message>
        ) : (
          <p className={styles.rulingText}>{isOverturn ? findingSentence(finding, game.line) : standing}</p>
        )}
        {!isOverturn && differs && (
          <Message>
            The replay shows another call, which this leaves aside: {findingSentence(finding, game.line)}.
          </Message>
        )}
        {effects?.changes && (
          <section className={styles.effects} aria-label="What changes in the game">
            <span className="eyebrow">What changes in the game</span>
            <ul>
              {(effects.changes.length > 0 ? effects.changes : [`It replaces: ${standing}`]).map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
          </section>
        )}
        <Message tone="warning">{effects?.fault}</Message>
        {isFarFetched && (
          <Message tone="warning">
            {cautions.join(' ')}
            <label className="check">
              <input type="checkbox" checked={isInsisted} onChange={({ target }) => setInsisted(target.checked)} />
              Rule it so anyway
            </label>
          </Message>
        )}
        <label className="field">
          Reason
          <textarea
            required
            rows={2}
            maxLength={500}
            value={reason}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <Message tone="error">
          {progress.isStale
            ? `The game changed while you were ruling, so nothing was announced. The call reads “${standing}”. Check your ruling, and announce it again.`
            : progress.fault}
        </Message>
        <button className="primary big" disabled={progress.isBusy || !isReady}>
          Announce the ruling
        </button>
      </form>
    </Dialog>
  );
}
