import { filmPath } from '../../platform/browser/paths';
import type { Shape } from '../../platform/video-store/format';

/** What the user has chosen. It is all in the address, so that a reload and the Back button keep it. */
export type ReelChoices = {
  readonly gameId: string;
  /** The downs in their order, once the list has been edited. */
  readonly plays?: readonly number[];
  readonly shape: Shape;
  readonly follows: boolean;
};

export const choicesIn = (query: URLSearchParams): ReelChoices => ({
  gameId: query.get('id') ?? '',
  plays: query.has('plays') ? [...new Set(query.get('plays')!.match(/\d+/g)?.map(Number))] : undefined,
  shape: query.has('upright') ? 'upright' : 'wide',
  follows: !query.has('still'),
});

export const pathOf = ({ gameId, plays, shape, follows }: ReelChoices): string =>
  [filmPath(gameId), plays && `plays=${plays.join('.')}`, shape === 'upright' && shape, !follows && 'still']
    .filter(Boolean)
    .join('&');
