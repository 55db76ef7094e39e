import { nextName, withoutOldest } from './record-heat';
import { MOST_CARDS, type Card, type Run, type Sheet } from './sheet';

// Each of these leaves the sheet as it is where its card or run has gone, as after a double tap or in a second tab.

const hasCard = ({ cards }: Sheet, id: string | undefined): boolean => cards.some((card) => card.id === id);

export const withCard = (sheet: Sheet, id: string, change: Partial<Omit<Card, 'id'>>): Sheet => ({
  ...sheet,
  cards: sheet.cards.map((card) => (card.id === id ? { ...card, ...change } : card)),
});

export const withoutCard = (sheet: Sheet, id: string): Sheet => ({
  ...sheet,
  cards: sheet.cards.filter((card) => card.id !== id),
  runs: sheet.runs.filter(({ cardId }) => cardId !== id),
});

/** A discarded run stays on its card, where it holds its lane and can be counted again. */
export const withDiscarded = (sheet: Sheet, runIds: readonly string[], isDiscarded: boolean): Sheet => ({
  ...sheet,
  runs: sheet.runs.map((run) => (runIds.includes(run.id) ? { ...run, isDiscarded: isDiscarded || undefined } : run)),
});

/** If that card ran in the same heat, the two were mixed up, and they trade runs. */
export function withRunOn(sheet: Sheet, runId: string, cardId: string): Sheet {
  const moved = sheet.runs.find(({ id }) => id === runId);
  if (!moved || !hasCard(sheet, cardId)) return sheet;
  const runs = sheet.runs.map((run): Run => {
    if (run === moved) return { ...run, cardId };
    return run.cardId === cardId && run.ranAt === moved.ranAt ? { ...run, cardId: moved.cardId } : run;
  });
  return { ...sheet, runs };
}

export function withRunOnNewCard(sheet: Sheet, runId: string, id: string): Sheet {
  if (sheet.cards.length >= MOST_CARDS) throw new Error(`There is room for ${MOST_CARDS} cards. Delete one first.`);
  if (!sheet.runs.some((run) => run.id === runId)) return sheet;
  return withRunOn({ ...sheet, cards: [...sheet.cards, { id, name: nextName(sheet.cards) }] }, runId, id);
}

/** The cards that this one could be. Two that ran side by side are two bases. */
export function possibleTwins({ cards, runs }: Sheet, id: string): Card[] {
  const heats = new Set(runs.flatMap(({ cardId, ranAt }) => (cardId === id ? ranAt : [])));
  const rivals = new Set(runs.flatMap(({ cardId, ranAt }) => (heats.has(ranAt) ? cardId : [])));
  return cards.filter((card) => card.id !== id && !rivals.has(card.id));
}

export const likelyTwin = (sheet: Sheet, { id, question }: Card): Card | undefined =>
  question && possibleTwins(sheet, id).find((card) => card.id === question.likelyId);

/** Two cards are of one base: the runs of the first go to the second. */
export function withMerged(sheet: Sheet, id: string, intoId: string): Sheet {
  if (!possibleTwins(sheet, id).some((card) => card.id === intoId)) return sheet;
  const player = sheet.cards.find((card) => card.id === id)?.player;
  const cards = sheet.cards.map((card): Card => ({
    ...card,
    ...(card.id === intoId && !card.player && { player }),
    ...(card.question?.likelyId === id && { question: { likelyId: intoId } }),
  }));
  const runs = sheet.runs.map((run) => (run.cardId === id ? { ...run, cardId: intoId } : run));
  return withoutCard({ ...sheet, cards, runs: withoutOldest(runs) }, id);
}

/** Takes every suggestion. A card that has none goes on asking. */
export const withSuggestionsTaken = (sheet: Sheet): Sheet =>
  sheet.cards.reduce((sofar, { id }) => {
    const card = sofar.cards.find((each) => each.id === id);
    const twin = card && likelyTwin(sofar, card);
    return twin ? withMerged(sofar, id, twin.id) : sofar;
  }, sheet);

export const withAllNew = (sheet: Sheet): Sheet => ({
  ...sheet,
  cards: sheet.cards.map((card) => ({ ...card, question: undefined })),
});

/** Where runs of its heat have been traded since the backup, a run takes the card that the trade left free. */
function freeCardFor(run: Run, sheet: Sheet, backup: Sheet): string {
  const heat = sheet.runs.filter(({ ranAt }) => ranAt === run.ranAt);
  return heat.reduce((cardId) => {
    const holder = heat.find((each) => each.cardId === cardId);
    return backup.runs.find(({ id }) => id === holder?.id)?.cardId ?? cardId;
  }, run.cardId);
}

/** Adds what a backup has and this sheet lacks. Names, players and corrections that are here already stay. */
export function withRestored(sheet: Sheet, backup: Sheet): Sheet {
  const known = new Set(sheet.runs.map(({ id }) => id));
  const added = backup.runs.flatMap((run) =>
    known.has(run.id) ? [] : { ...run, cardId: freeCardFor(run, sheet, backup) },
  );
  const wasMerged = ({ id }: Card): boolean =>
    backup.runs.some(({ cardId }) => cardId === id) && added.every(({ cardId }) => cardId !== id);
  const cards = [...sheet.cards, ...backup.cards.filter((card) => !hasCard(sheet, card.id) && !wasMerged(card))];
  if (cards.length > MOST_CARDS) throw new Error(`With these there would be more than ${MOST_CARDS} cards.`);
  return { ...sheet, cards, runs: withoutOldest([...sheet.runs, ...added].sort((a, b) => a.ranAt - b.ranAt)) };
}
