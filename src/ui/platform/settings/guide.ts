import * as z from 'zod/mini';
import { createStore } from '../state/store';
import { localItem } from './local-item';

const VERSION = 1;

const schema = z.object({ version: z.literal(VERSION), stage: z.enum(['set-up', 'first-down', 'done']) });

type Stage = z.infer<typeof schema>['stage'];

const item = localItem('linejudge.guide', VERSION, schema);

/** What cannot be read was written by someone who has been here before. */
function load(): { readonly stage: Stage | undefined } {
  const { value, fault } = item.load();
  return { stage: fault ? 'done' : value?.stage };
}

/** How far this device has come through the first game's guide. It has no stage until a guided game is started. */
export const guide = createStore(load());
item.onChange(() => guide.update(load()));

export function reachStage(stage: Stage): void {
  guide.update({ stage });
  item.save({ version: VERSION, stage });
}

/** A guide that was left halfway is offered again, and none to those whose games are older than the guide. */
export function needsGuide(hasPlayed: boolean): boolean {
  const { stage } = guide.get();
  return stage ? stage !== 'done' : !hasPlayed;
}
