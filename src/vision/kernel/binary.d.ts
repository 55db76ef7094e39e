/** The compiled kernel. scripts/build-kernel.js writes binary.js from the AssemblyScript in ./assembly. */
export const KERNEL_BINARY: Uint8Array<ArrayBuffer>;
