// AssemblyScript, compiled by scripts/build-kernel.js. It allocates nothing: its callers lay out the memory.
export { comparePatches } from './compare';
export { applyLayer, applyLastLayer } from './layers';
export { sampleMesh } from './mesh';
export { normalizeCrop } from './normalize';
export { sampleBilinear } from './sample';
export { convolveBlocks } from './winograd';
