import type { Prompt } from '../../src/rules/core/prompts';

/** A small seeded generator, from 0 up to 1. */
export function seeded(seed: number) {
  let state = (Math.abs(seed) % 2147483646) + 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  next();
  return next;
}

const IDS = { offense: ['o1', 'o2', 'o3', 'o4'], defense: ['d1', 'd2', 'd3'] };

/** What a camera might add to a call: it need not make sense together, since officials change calls freely. */
function cameraReport(play, spotYard, random, oneOf) {
  const yard = () => spotYard + 30 * (random() - 0.5);
  const players = Object.entries(IDS).flatMap(([side, ids]) =>
    ids.map((id) => [
      id,
      {
        side,
        name: id,
        frontYard: yard(),
        y: 0,
        engaged: random() < 0.3,
        fallen: random() < 0.1,
        gapToHolderMm: 99 * random(),
      },
    ]),
  );
  const status = () => oneOf(['open', 'open', 'covered', 'out-of-bounds', 'behind-quarterback']);
  return {
    certain: random() < 0.8,
    bases: [play.holder.id, oneOf(IDS.defense)].slice(play.looseBall && random() < 0.7 ? 1 : 0),
    receivers: { o2: status(), o3: status() },
    fouls: random() < 0.1 ? [{ kind: 'offside', bases: [], side: oneOf(['offense', 'defense']) }] : [],
    flags: random() < 0.1 ? [{ kind: 'ineligible-downfield', bases: ['o4', 'o2', 'o3'] }] : [],
    offers: random() < 0.4 ? [{ kind: oneOf(['shovel-pass', 'pitch', 'handoff']), bases: ['o2'] }] : [],
    furthestYard: spotYard,
    ballY: 40 * (random() - 0.5),
    players: Object.fromEntries(players),
  };
}

/** Any answer that a screen or a camera could give to a prompt. */
export function randomAnswer(prompt: Prompt, diagram, random: () => number) {
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const between = (least, most) => least + random() * (most - least);
  const cells = () => prompt.cells ?? diagram.zones.flatMap((zone) => zone.cells);
  switch (prompt.kind) {
    case 'choice':
      return { choice: oneOf(prompt.choices).id };
    case 'number':
      return { number: Math.round(between(prompt.least, prompt.most)) };
    case 'coin':
      return { face: oneOf(['heads', 'tails']) };
    case 'dice':
      return { dice: Array.from({ length: prompt.count }, () => 1 + Math.floor(random() * prompt.sides)) };
    case 'player': {
      const id = oneOf(prompt.among ?? IDS[prompt.side]);
      return { player: random() < 0.5 ? {} : { id, name: id } };
    }
    case 'spot':
      return { yard: oneOf([prompt.suggested, between(prompt.least, prompt.most)]) };
    case 'watch': {
      const outcome = random() < 0.4 ? prompt.outcomes[0] : oneOf(prompt.outcomes);
      const spotYard = outcome.spotYard ?? oneOf([prompt.suggested + between(-12, 12), between(-5, 105)]);
      const seen = random() < 0.5 ? cameraReport(prompt.play, spotYard, random, oneOf) : {};
      return { report: { kind: outcome.id, spotYard, ...seen } };
    }
    case 'cell':
      return { cell: oneOf(cells()) };
    case 'move':
      return { moves: [{ piece: oneOf(prompt.pieces), cell: oneOf(cells()) }] };
    default:
      return {};
  }
}
