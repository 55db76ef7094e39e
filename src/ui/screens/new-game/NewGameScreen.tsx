import { useCallback, useState, type ReactNode } from 'react';
import { nameKey } from '../../../engine/text/text';
import type { Options, Team } from '../../../rules/core';
import { isPlayedOnField, loadRulebook, rulebookName, RULEBOOKS } from '../../../rules/rulebooks';
import { Choice, GuideSteps, Link, Message, Page } from '../../components/controls';
import { DISTANCE_UNITS } from '../../components/game/distances';
import { gamePath, guidePath, leagueRulesPath, setupPath } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { needsGuide, reachStage } from '../../platform/settings/guide';
import { prefer, preferences } from '../../platform/settings/preferences';
import { useStore } from '../../platform/state';
import { forgetTeam } from '../../platform/storage/teams';
import { useStored, type Stored } from '../../platform/storage/use-stored';
import { sessionState, tableOf } from '../../session/camera/session-state';
import { SIDES } from '../../session/game/fielded-teams';
import { beginGame, planGame, usualOptions, type GamePlan } from '../../session/game/new-game';
import { HouseRules } from './HouseRules';
import { LeagueSummary } from './LeagueSummary';
import { TeamPicker } from './TeamPicker';
import styles from './new-game.module.css';

const isCameraReady = (): boolean =>
  sessionState.get().source?.kind === 'camera' && tableOf(sessionState.get()) !== undefined;

type FormProps = {
  readonly plan: GamePlan;
  readonly change: Stored<GamePlan>['change'];
  readonly offersGuide: boolean;
};

type CardProps = { readonly name: string; readonly summary: string; readonly isChosen: boolean; onChoose(): void };

const RulesCard = ({ name, summary, isChosen, onChoose }: CardProps): ReactNode => (
  <label className={`panel ${styles.bookCard}`}>
    <input type="radio" name="rulebook" checked={isChosen} onChange={onChoose} />
    <span>
      <b>{name}</b>
      <span className="muted">{summary}</span>
    </span>
  </label>
);

function Form({ plan, change, offersGuide }: FormProps): ReactNode {
  const [isGuided] = useState(
    () => offersGuide && needsGuide(plan.earlier.some(({ rulebook }) => isPlayedOnField(rulebook))),
  );
  const [chosenBook, setBookId] = useState(plan.rulebook);
  const [rulesName, setRulesName] = useState(plan.rulesName);
  const league = plan.fixture?.rules ?? plan.savedRules.find(({ name }) => name === rulesName);
  const bookId = league?.rulebook ?? chosenBook;
  const [teams, setTeams] = useState(plan.teams);
  const [optionsByBook, setOptionsByBook] = useState<Record<string, Options>>({});
  const [starting, setStarting] = useState(false);
  const { byTaps, handsOff, units } = useStore(preferences);
  const loaded = useStored(useCallback(() => loadRulebook(bookId), [bookId]));
  const book = loaded.value?.id === bookId ? loaded.value : undefined;
  const options = league?.options ?? optionsByBook[bookId] ?? (book ? usualOptions(book, plan) : {});
  const named = teams.map((team, at): Team => ({ ...team, name: team.name.trim() || SIDES[at].label })) as [Team, Team];
  const clash = nameKey(named[0].name) === nameKey(named[1].name);

  const withCamera = !byTaps && isPlayedOnField(bookId);

  function wayTo(game: string): string {
    if (!withCamera) return game;
    if (isGuided) return guidePath({ step: 'mount', next: game, handsFree: handsOff ? 'with-check' : undefined });
    return isCameraReady() ? game : setupPath(game);
  }

  const start = (): void => {
    setStarting(true);
    void change(async () => {
      const tags = league && { tags: { ...plan.fixture?.setup.tags, league: league.name } };
      const path = gamePath(
        await beginGame({ ...plan.fixture?.setup, ...tags, rulebook: bookId, teams: named, options }),
      );
      // After a game by taps, the guide is still owed to the first one with a camera.
      if (isGuided) reachStage('set-up');
      navigate(wayTo(path), { replace: true });
    }).then(setStarting);
  };
  return (
    <>
      {isGuided && <GuideSteps at="Teams" withCamera={withCamera} />}
      {plan.fixture && <Message>{plan.fixture.title}. The result will fill itself in.</Message>}
      {!plan.fixture?.rules && (
        <div className="cards" role="radiogroup" aria-label="Rulebook">
          {plan.savedRules.map(({ name, rulebook }) => (
            <RulesCard
              key={name}
              name={name}
              summary={`League rules on top of ${rulebookName(rulebook)}.`}
              isChosen={name === league?.name}
              onChoose={() => setRulesName(name)}
            />
          ))}
          {RULEBOOKS.map(({ id, name, summary }) => (
            <RulesCard
              key={id}
              name={name}
              summary={summary}
              isChosen={!league && id === bookId}
              onChoose={() => {
                setRulesName(undefined);
                setBookId(id);
              }}
            />
          ))}
        </div>
      )}
      <div className="cards">
        {SIDES.map(({ label }, at) => (
          <TeamPicker
            key={label}
            label={label}
            team={teams[at]}
            saved={plan.savedTeams.filter(({ name }) => nameKey(name) !== nameKey(teams[1 - at].name))}
            isNamed={plan.fixture !== undefined}
            onChange={(team) => setTeams(teams.with(at, team))}
            onForget={(name) => change(() => forgetTeam(name))}
          />
        ))}
      </div>
      <div className="cards">
        <Choice
          label="Who calls the plays"
          options={[
            ['camera', 'The camera'],
            ['taps', 'We do, by taps'],
          ]}
          value={byTaps ? 'taps' : 'camera'}
          onChange={(by) => prefer({ byTaps: by === 'taps' })}
        />
        <Choice
          label="This screen is"
          options={[
            ['touch', 'Within reach'],
            ['clicker', 'Hands off: clicker'],
          ]}
          value={handsOff ? 'clicker' : 'touch'}
          onChange={(by) => prefer({ handsOff: by === 'clicker' })}
        />
        {withCamera && (
          <Choice
            label="Distances are in"
            options={DISTANCE_UNITS}
            value={units}
            onChange={(chosen) => prefer({ units: chosen })}
          />
        )}
      </div>
      {book && league && (
        <LeagueSummary rules={league} houseRules={book.houseRules} isFixed={league === plan.fixture?.rules} />
      )}
      {book && !league && (
        <HouseRules
          houseRules={book.houseRules}
          options={options}
          onChange={(next) => setOptionsByBook({ ...optionsByBook, [bookId]: next })}
        />
      )}
      {loaded.fault && <Message tone="error">That rulebook did not load: {loaded.fault}</Message>}
      {clash && <Message tone="warning">Give the two teams different names.</Message>}
      <button className="primary big" disabled={!book || clash || starting} onClick={start}>
        Start the game
      </button>
    </>
  );
}

export default function NewGameScreen(): ReactNode {
  const { query } = useRoute();
  const { value: plan, fault, change } = useStored(useCallback(() => planGame(query), [query]));
  const saved = (
    <>
      <Link to={leagueRulesPath()} className="button">
        League rules
      </Link>
      <Link to="/games" className="button">
        Saved games
      </Link>
    </>
  );
  return (
    <Page title="New game" actions={saved}>
      {plan && <Form plan={plan} change={change} offersGuide={query.has('guide')} />}
      <Message tone="error">{fault}</Message>
    </Page>
  );
}
