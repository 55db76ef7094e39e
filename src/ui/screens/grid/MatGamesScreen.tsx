import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { RULEBOOKS } from '../../../rules/rulebooks';
import { Link, Message, Page } from '../../components/controls';
import { gamePath } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { messageOf } from '../../platform/state';
import { hasDemo, runningDemo, startDemo } from '../../session/game/demos';

export default function MatGamesScreen(): ReactNode {
  const [fault, setFault] = useState<string>();
  const asked = useRoute().query.get('demo');
  const watch = (rulebook: string, { replace = false } = {}): void =>
    void startDemo(rulebook).then(
      (id) => navigate(gamePath(id), { replace }),
      (error: unknown) => setFault(messageOf(error)),
    );
  const comeBackTo = useEffectEvent((rulebook: string) => {
    const id = runningDemo(rulebook);
    if (id) navigate(gamePath(id), { replace: true });
    else watch(rulebook, { replace: true });
  });
  useEffect(() => {
    if (asked && hasDemo(asked)) comeBackTo(asked);
  }, [asked]);
  return (
    <Page title="Games on a battle mat">
      <p>
        Line Judge counts the cells, works out each roll and keeps the log. Drag the pieces on the screen, or hang a
        camera over your mat and move the miniatures.
      </p>
      {fault && <Message tone="error">The demo did not start: {fault}</Message>}
      <div className="cards">
        {RULEBOOKS.filter(({ surface }) => surface === 'grid').map(({ id, name, summary }) => (
          <section key={id} className="panel stack" aria-label={name}>
            <h2>{name}</h2>
            <p className="muted">{summary}</p>
            <div className="row">
              <Link className="button primary big" to={`/new-game?rulebook=${id}`}>
                New game
              </Link>
              {hasDemo(id) && (
                <button className="big" onClick={() => watch(id)}>
                  Watch a demo
                </button>
              )}
            </div>
          </section>
        ))}
      </div>
    </Page>
  );
}
