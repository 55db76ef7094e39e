import { expect, it } from 'vitest';
import { readGameItem } from '../../../src/engine/formats/game-file';
import { playedGameOf, summaryOf } from '../../../src/engine/game/summary';
import { viewOf } from '../../../src/engine/game/view';
import { telecastOf } from '../../../src/engine/relay/coverage';
import { standingRuling } from '../../../src/engine/review/replay';
import { asItStands, inGame, lineOfPlay } from '../../../src/engine/review/standing';
import { standingWords } from '../../../src/engine/review/words';
import { mergeGames } from '../../../src/engine/tournament/results';
import { seasonMatches } from '../../../src/engine/tournament/schedule';
import { standingsOf } from '../../../src/engine/tournament/standings';
import { RULEBOOKS } from '../../../src/rules/rulebooks';
import { forRandomGames, randomTable } from '../../rules/random-game';
import { filmedGame } from '../../support/filmed-game';
import { named } from '../tournament/support';

const { replay } = await filmedGame();
const COMMANDS_AFTER_FINAL = 40;

function expectBoothToAgree({ log, fold }, table) {
  for (const { id, evidence } of log.entries.filter((entry) => entry.evidence).slice(-8)) {
    const shown = asItStands(replay, inGame(lineOfPlay(table, evidence), 0));
    const step = fold.steps.find(({ entry }) => entry.id === id);
    expect(shown.aside === undefined).toBe(step !== undefined);
    if (!step) continue;
    expect([standingWords(shown).text, shown.review !== undefined]).toEqual([step.text, step.review !== undefined]);
    if (step.review && step.answer.report) expect(standingRuling(shown).spotYard).toBe(step.answer.report.spotYard);
  }
}

function expectOverlayToAgree(game, view, { scoreboard, playByPlay, suspended }) {
  const { teams, situation, result, call } = telecastOf(game, view, 0);
  expect(result).toBe(scoreboard.result?.text);
  // A game that is rewound for a correction is not shown to the audience.
  if (situation === 'Under review') return expect(suspended).toBeDefined();
  expect([teams.map(({ score }) => score), situation]).toEqual([scoreboard.score, scoreboard.situation]);
  if (call) expect(call.text).toBe(playByPlay.find(({ id }) => id === call.id).text);
}

function expectStandingsToAgree(cup, { scoreboard: { score, result } }) {
  const rows = standingsOf(cup.coaches, seasonMatches(cup));
  const shown = ['Hawks', 'Bears'].map((name) => rows.find(({ coach }) => coach.name === name));
  expect(shown.map(({ pointsFor }) => pointsFor)).toEqual(result ? score : [0, 0]);
  expect(shown.map(({ wins }) => wins)).toEqual([0, 1].map((team) => Number(result?.winner === team)));
}

it.each(RULEBOOKS.filter(({ surface }) => surface === 'field'))(
  'table, booth, overlay and standings tell one story of $id, through corrections, undos and reloads',
  async (listing) => {
    let withdrawn = 0;
    await forRandomGames(async (seed) => {
      const sitting = await randomTable(listing, seed, { quarter: '8-plays' });
      let { game } = sitting;
      let cup = named('Hawks Bears');
      async function send(command) {
        const done = sitting.send(game, command);
        if ('refused' in done) return;
        const isReloaded = done.entry.id % 60 === 0;
        game = isReloaded ? await readGameItem(JSON.parse(JSON.stringify(done.game.log))) : done.game;
        const merged = mergeGames(cup, [playedGameOf(summaryOf(game))]);
        withdrawn += Number(merged.notes[0].outcome === 'withdrawn');
        cup = merged.tournament;
        const table = viewOf(done.game);
        expectBoothToAgree(game, table);
        expectOverlayToAgree(game, isReloaded ? viewOf(game) : table, table);
        expectStandingsToAgree(cup, table);
      }
      while (!summaryOf(game).result) await send(sitting.command(game));
      for (let count = 0; count < COMMANDS_AFTER_FINAL; count++) await send(sitting.command(game));
      expect(game.log.entries.some(({ evidence }) => evidence)).toBe(true);
    });
    expect(withdrawn).toBeGreaterThan(0);
  },
);
