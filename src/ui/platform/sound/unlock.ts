import { onGesture } from '../browser/gestures';
import { createStore } from '../state/store';

/** Browsers allow sound only once a tap or key has started it, and calls come long after either. */
export const sound = createStore<{ readonly audio?: AudioContext; readonly isUnlocked: boolean }>({
  isUnlocked: false,
});

function createAudio(): AudioContext {
  const audio = new AudioContext({ latencyHint: 'interactive' });
  // An iPad takes the sound away for a phone call or a spell of sleep.
  audio.onstatechange = () => sound.update({ isUnlocked: audio.state === 'running' });
  return audio;
}

onGesture(() => {
  const { audio = createAudio(), isUnlocked } = sound.get();
  if (audio.state !== 'running') audio.resume().catch(() => {});
  // An iPad ignores the voice until it has once been used inside a gesture, even to say nothing.
  if (!isUnlocked) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
  sound.update({ audio, isUnlocked: true });
});
