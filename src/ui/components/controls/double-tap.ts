/** Longer than the gap in a double tap, and shorter than it takes to read a new question. */
const COVERED_MS = 400;

/**
 * A tap often puts another button under the finger. So the place is covered for a moment, by `[data-tapped]` in the theme,
 * and a second tap lands on the cover. Buttons that are meant to be tapped again and again are marked `data-repeats`.
 */
export function ignoreDoubleTaps(): void {
  const page = document.documentElement;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function cover({ target, clientX, clientY, detail }: MouseEvent): void {
    const isByKey = detail === 0;
    if (isByKey || !(target instanceof Element) || !target.closest('button, a')) return;
    if (target.closest('[data-repeats]')) return;
    page.style.setProperty('--tapped-x', `${clientX}px`);
    page.style.setProperty('--tapped-y', `${clientY}px`);
    page.toggleAttribute('data-tapped', true);
    clearTimeout(timer);
    timer = setTimeout(() => page.removeAttribute('data-tapped'), COVERED_MS);
  }
  addEventListener('click', cover, { capture: true });
}
