import { preferences } from '../settings/preferences';

const voices = (): SpeechSynthesisVoice[] => globalThis.speechSynthesis?.getVoices() ?? [];

// Browsers load their voices only once they are asked for them.
voices();

/** Some browsers' best voices send their text to a server, so only one on this device will do. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const english = voices().filter(({ localService, lang }) => localService && lang.startsWith('en'));
  return english.find((voice) => voice.default) ?? english.find(({ lang }) => /^en.US/.test(lang)) ?? english.at(0);
}

export const canSpeak = (): boolean => localVoice() !== undefined;

const PARTS: Readonly<Record<string, string>> = { 2: 'half', 4: 'quarter', 8: 'eighth', 16: 'sixteenth' };

/** A voice may read 1/4 as a date. */
const fractionWords = (_: string, whole: string | undefined, count: string, part: string): string =>
  `${whole ? `${whole}and ` : ''}${count === '1' ? 'one' : count} ${PARTS[part]}${count === '1' ? '' : 's'}`;

const spelledOut = (text: string): string =>
  text
    .replaceAll('&', 'and')
    .replace(/#(?=\d)/g, 'number ')
    .replace(/\b(\d+ )?(\d+)\/(2|4|8|16)(?= inch| base)/g, fractionWords)
    .replace(/(\d) mm\b/g, '$1 millimeters');

export const hush = (): void => globalThis.speechSynthesis?.cancel();

/** Speaks at once, cutting short whatever is being said, unless it is to come `after` that. */
export function say(text: string, { after = false } = {}): void {
  const voice = localVoice();
  if (!voice || preferences.get().muted) return;
  if (!after) hush();
  if (text)
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(spelledOut(text)), { voice, lang: voice.lang, rate: 1.1 }),
    );
}
