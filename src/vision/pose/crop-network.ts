import { KERNEL_RUNS } from '../kernel/kernel';
import { runCropsInKernel, type MeasureCrops } from '../kernel/run-crops';
import { readModelFile, type ModelFile, type ReadModel } from '../network/model-file';
import { createNetwork } from '../network/network';
import { cutCrop, type CropSize } from './crop';

export type CropFacts = { readonly crop: CropSize; readonly hints: string[]; readonly outputs: string[] };

/** A model that measures crops, whatever runs it. */
type CropNetwork = {
  readonly facts: CropFacts;
  readonly measure: MeasureCrops;
  dispose(): void;
};

export function cropNetworkInKernel({ facts, layers }: ModelFile<CropFacts>): CropNetwork {
  return { facts, measure: runCropsInKernel(layers, facts.crop.height, facts.crop.width), dispose: () => {} };
}

/** In floats: the fallback where the kernel cannot run, and the reference that the kernel is tested against. */
export async function cropNetworkInTensorFlow(model: ModelFile<CropFacts>): Promise<CropNetwork> {
  const { facts, run, dispose } = await createNetwork(model);
  const { height, width } = facts.crop;
  const cropLength = 3 * height * width;
  const measure: MeasureCrops = (picture, lattices, hints) => {
    const crops = new Float32Array(lattices.length * cropLength);
    if (lattices.length === 0) return crops;
    for (const [index, lattice] of lattices.entries())
      cutCrop(picture, lattice, facts.crop, crops.subarray(index * cropLength, (index + 1) * cropLength));
    return run(crops, height, width, Float32Array.from(hints).subarray(0, lattices.length * facts.hints.length));
  };
  return { facts, measure, dispose };
}

export async function loadCropNetwork(readModel: ReadModel, name: string): Promise<CropNetwork> {
  const model = await readModelFile<CropFacts>(readModel, name);
  return KERNEL_RUNS ? cropNetworkInKernel(model) : cropNetworkInTensorFlow(model);
}
