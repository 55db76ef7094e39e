export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${Math.abs(count) === 1 ? one : many}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** How the doubt begins of a call that stands by house rule, since an uncertain tackle is no tackle. */
export const BRUSH = 'A brush';

/** What to say first of a doubtful call. One that the camera's place kept it from seeing may not have been close. */
export function doubtName(doubt = ''): string {
  if (doubt.startsWith(BRUSH)) return 'Marked for review';
  return /\b(left|outside|out of) the picture|camera is too low/.test(doubt) ? 'Cannot tell' : 'Too close to call';
}
