import type { Line } from '../../../engine/game/view';
import { capitalized, doubtName } from '../../../rules/core';

export type BannerWords = { readonly headline: string; readonly text: string; readonly doubt?: string };

/** A call in large type. An unsure one leads with its doubt, so that the likely result is never taken for a ruling. */
export function bannerWords({ headline = '', text, doubt }: Pick<Line, 'headline' | 'text' | 'doubt'>): BannerWords {
  if (doubt === undefined) return { headline, text };
  const name = doubtName(doubt);
  return { headline: name, text: text.replace(`${name}. `, ''), doubt: capitalized(doubt) };
}
