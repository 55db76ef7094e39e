import type { ReactNode } from 'react';
import { markMm } from '../../../engine/combine/cards';
import { likelyTwin, withCard, withMerged } from '../../../engine/combine/corrections';
import { CONTEST_RUNS, CONTESTS, DRILL_NAMES } from '../../../engine/combine/drills';
import type { Ranked } from '../../../engine/combine/ranking';
import { noteOn } from '../../../engine/combine/words';
import { DashFigures } from './DashFigures';
import { lengthText } from './figures';
import type { SheetProps } from './sheet-props';
import styles from './card.module.css';

type Props = SheetProps & Ranked & { titleOf(id: string): string; onEdit(): void };

function Question({ card, sheet, change, titleOf, onEdit }: Props): ReactNode {
  const twin = likelyTwin(sheet, card);
  return (
    <div className={`stack tight ${styles.question}`}>
      <p>The camera cannot tell which base this is.</p>
      <div className="row fill">
        {twin && (
          <button className="primary" onClick={() => change((now) => withMerged(now, card.id, twin.id))}>
            It’s {titleOf(twin.id)}
          </button>
        )}
        <button onClick={() => change((now) => withCard(now, card.id, { question: undefined }))}>A new base</button>
        <button onClick={onEdit}>Pick its card</button>
      </div>
    </div>
  );
}

function Scores({ card: { scores }, units }: Props): ReactNode {
  const entered = CONTESTS.filter((contest) => scores[contest].marks.length > 0);
  return entered.map((contest) => {
    const { marks, totalMm } = scores[contest];
    const each = marks.map((mark) => lengthText(markMm(mark), [], units)).join(' + ');
    return (
      <p key={contest} className={styles.score}>
        <span className="eyebrow">{DRILL_NAMES[contest]}</span>
        <strong>
          {totalMm === undefined ? `${marks.length} of ${CONTEST_RUNS} runs` : lengthText(totalMm, marks, units)}
        </strong>
        <small>{totalMm === undefined ? lengthText(markMm(marks[0]), marks, units) : each}</small>
      </p>
    );
  });
}

/** The notes on every run that the card shows, and on its latest if that does not count. */
function notesOn({ card: { runs, dash, scores } }: Props): string[] {
  const marks = CONTESTS.flatMap((contest) => scores[contest].marks);
  const latest = runs.at(-1);
  const notes = runs.flatMap((run) => {
    const note = run.isDiscarded ? 'Discarded.' : noteOn(run, run.drill);
    if (run !== dash && !marks.includes(run)) return run === latest && note ? `Last run: ${note}` : [];
    return note && (marks.length === 0 ? note : `${DRILL_NAMES[run.drill]}: ${note}`);
  });
  return [...new Set(notes.filter(Boolean))];
}

export function CardTile(props: Props): ReactNode {
  const { card, place, units, onEdit } = props;
  const { title, name, player, dash, question } = card;
  return (
    <li className={`panel stack tight ${styles.card}`} aria-label={title}>
      <header>
        {place && <b aria-label={`Place ${place}`}>{place}</b>}
        <div>
          <h3>{title}</h3>
          {player && (
            <small>
              {player.team} · {name}
            </small>
          )}
        </div>
        <button className="quiet" aria-label={`Edit ${title}`} onClick={onEdit}>
          Edit
        </button>
      </header>
      {question && <Question {...props} />}
      {dash && <DashFigures card={card} dash={dash} units={units} />}
      <Scores {...props} />
      {notesOn(props).map((note) => (
        <p key={note} className={styles.note}>
          {note}
        </p>
      ))}
    </li>
  );
}
