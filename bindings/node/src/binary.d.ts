/** The WebAssembly module. build.sh writes binary.js. */
export const base64: string;
