export type ReadModel = (file: string) => Promise<ArrayBuffer>;

/** Weights run by input, then by output channel. A convolution's inputs run by row, column and channel. */
export type Weighted = { readonly weights: Float32Array; readonly bias: Float32Array };

export type ModelLayer =
  | ({ readonly op: 'conv'; readonly stride: number; readonly shape: number[] } & Weighted)
  | { readonly op: 'hint'; readonly shape: number[]; readonly weights: Float32Array }
  | { readonly op: 'flatten' }
  | ({ readonly op: 'dense'; readonly relu: boolean; readonly shape: number[] } & Weighted);

export type ModelFile<Facts> = { readonly facts: Facts; readonly layers: readonly ModelLayer[] };

type StoredTensor = { readonly offset: number; readonly shape: number[] };
type StoredLayer = { readonly op: ModelLayer['op']; readonly weights?: StoredTensor; readonly bias?: StoredTensor };

const MODEL_VERSION = 1;

/** Reads NAME.json and NAME.bin, as models/training writes them. */
export async function readModelFile<Facts>(readModel: ReadModel, name: string): Promise<ModelFile<Facts>> {
  const [text, bytes] = await Promise.all([readModel(`${name}.json`), readModel(`${name}.bin`)]);
  const facts = JSON.parse(new TextDecoder().decode(text)) as Facts & { version: number; layers: StoredLayer[] };
  if (facts.version !== MODEL_VERSION) throw new Error(`the model ${name} is from another version of Line Judge`);
  const valuesOf = ({ offset, shape }: StoredTensor): Float32Array => {
    const size = shape.reduce((product, side) => product * side, 1);
    if (4 * (offset + size) > bytes.byteLength) throw new Error(`the model ${name} is cut short`);
    return new Float32Array(bytes, 4 * offset, size);
  };
  const layers = facts.layers.map(
    ({ weights, bias, ...rest }) =>
      ({
        ...rest,
        shape: weights?.shape,
        weights: weights && valuesOf(weights),
        bias: bias && valuesOf(bias),
      }) as ModelLayer,
  );
  return { facts, layers };
}
