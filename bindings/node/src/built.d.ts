// build.sh writes built.js.

/** The WebAssembly module in base64, with SIMD and without. */
export const simd: string, plain: string;

/** The names in the catalogue, which so need no WebAssembly. */
export const names: string[];
