import * as z from 'zod/mini';
import { localItem } from './local-item';

const QUIET_MS = 30 * 86_400_000;

const item = localItem('linejudge.backup-reminder', 1, z.object({ version: z.literal(1), answeredAt: z.number() }));

export const isReminderDue = (): boolean => Date.now() - (item.load().value?.answeredAt ?? -Infinity) > QUIET_MS;

/** A backup, or a "Not now", keeps the first screen quiet for a month. */
export const answerReminder = (): void => void item.save({ version: 1, answeredAt: Date.now() });
