import { sound } from './unlock';

/** A pea whistle is two close tones, chopped by the pea. */
const TONES_HZ = [2850, 3080];
const PEA_HZ = 34;
const LENGTH_S = 0.55;

export function blowWhistle(): void {
  const { audio } = sound.get();
  if (audio?.state !== 'running') return;
  const start = audio.currentTime;
  const end = audio.currentTime + LENGTH_S;
  const breath = new GainNode(audio, { gain: 0 });
  breath.gain.setTargetAtTime(0.25, start, 0.005).setTargetAtTime(0, end - 0.12, 0.025);
  breath.connect(audio.destination);
  const pea = new OscillatorNode(audio, { frequency: PEA_HZ });
  const warble = pea.connect(new GainNode(audio, { gain: 140 }));
  const tones = TONES_HZ.map((frequency) => new OscillatorNode(audio, { frequency }));
  for (const tone of tones) {
    warble.connect(tone.frequency);
    tone.connect(breath);
  }
  for (const oscillator of [pea, ...tones]) {
    oscillator.start(start);
    oscillator.stop(end);
  }
}
