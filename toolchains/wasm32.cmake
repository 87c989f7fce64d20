# WebAssembly with SIMD, on WASI, after scripts/setup wasm32. The tests run under Node.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(triplet wasm32-wasi)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)

set(CMAKE_C_COMPILER clang)
set(CMAKE_CXX_COMPILER clang++)
# These are part of the compiler, so that a user's own CMAKE_C_FLAGS don't replace them.
foreach(compiler CMAKE_C_COMPILER CMAKE_CXX_COMPILER)
  list(APPEND ${compiler} --target=${triplet} --sysroot=/usr -msimd128)
endforeach()
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/wasi-node)
