/** Hears every tap and key that the browser counts as the user's leave to make sound or keep the screen on. */
export function onGesture(listener: () => void): void {
  // Escape and the modifier keys do not count.
  const hear = (): void => void (navigator.userActivation?.isActive !== false && listener());
  // Safari sends no click for a tap on plain text.
  for (const type of ['click', 'touchend', 'keydown']) addEventListener(type, hear, { capture: true, passive: true });
}
