/* What target.h asks of WebAssembly. */
#ifndef HOTLOOP_WASM_CPU_H
#define HOTLOOP_WASM_CPU_H

#include "compiler.h"

#define TARGET_IS_WASM
#define ARCHITECTURE "wasm"
#define BACKEND_LIST "wasm/backends.h"
#define MISALIGNED_LOADS_ARE_FAST 1

/* An engine without SIMD refuses a whole module that has any, so only the user can choose it. */
#ifndef __wasm_simd128__
#define FLAGS_FORBID_VECTORS
#define LEFT_OUT_BECAUSE "it needs the flag -msimd128"
#endif

#endif
