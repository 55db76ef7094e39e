import { memory, ready } from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { readModel } from '../../../src/node/read-model';
import { loadNetwork } from '../../../src/vision/network/network';

it.each(['finder', 'pose', 'tripod-finder', 'tripod-pose'])(
  '%s answers as it did in training, and leaks nothing',
  async (name) => {
    await ready();
    const before = memory().numTensors;
    const network = await loadNetwork<{
      parity: { height: number; width: number; answer: number[] };
      hints?: string[];
    }>(readModel, name);
    const { parity, hints } = network.facts;
    const wave = Float32Array.from({ length: 3 * parity.height * parity.width }, (_, i) => Math.sin(0.25 * i));
    const answer = network.run(wave, parity.height, parity.width, hints && wave.slice(0, hints.length));
    expect(Array.from(answer.subarray(0, 16))).toEqual(parity.answer.map((value: number) => expect.closeTo(value, 2)));
    network.dispose();
    expect(memory().numTensors).toBe(before);
  },
);

it('names a model that is cut short', async () => {
  const cut = async (file: string) => (await readModel(file)).slice(0, file.endsWith('.bin') ? 400 : undefined);
  await expect(loadNetwork(cut, 'finder')).rejects.toThrow('the model finder is cut short');
});
