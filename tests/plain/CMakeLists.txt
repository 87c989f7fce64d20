# The library with backends.h for its list, which runs every class and width of the algorithms on any
# CPU, in either byte order and under the sanitizers.
set(sources ${HOTLOOP_SOURCES})
list(FILTER sources INCLUDE REGEX "/src/((api|constants|generic)/)?[^/]*$")
add_library(hotloop_plain STATIC EXCLUDE_FROM_ALL ${sources} probe.c)
# Nothing here is timed, and optimizing a dozen backends fully would take longer than running them.
target_compile_options(hotloop_plain PRIVATE -O1 -g0 -Wno-psabi)
if(CMAKE_C_FLAGS MATCHES -fsanitize=address)
  # ASan checks these accesses too, and UBSan's checks of each would take minutes to compile.
  target_compile_options(hotloop_plain PRIVATE -fno-sanitize=null,object-size,pointer-overflow,bounds
    -fno-sanitize-address-use-after-scope)
endif()
target_include_directories(hotloop_plain PUBLIC
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(hotloop_plain PUBLIC HOTLOOP_TEST_BACKENDS="plain/backends.h")

# plain_backend(ID "PARAMETER VALUE"...)
function(plain_backend id)
  list(JOIN ARGN "\n#define " parameters)
  set(kernels "DEFINE_CRC_KERNELS(${id})")
  if(NOT parameters MATCHES WORD_PRIMITIVES)
    set(kernels "DEFINE_CRC32C_KERNELS(${id}) DEFINE_CRC32_KERNELS(${id})")
  endif()
  file(CONFIGURE OUTPUT ${id}.c CONTENT
    "#define ${parameters}\n#include \"architecture.h\"\n#include \"kernels/crc_kernels.h\"\n${kernels}\n")
  target_sources(hotloop_plain PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${id}.c)
endfunction()

# Sets `fusion` to its parameters, with these values.
function(fuse)
  set(names UNIT_WIDES RUN_WORDS FUSED_UNITS QUARTER_SHRINK SMALL_RUN_WORDS CHAINED_BLOCKS WEIGHED_BLOCKS)
  set(fusion "FUSES true")
  foreach(pair IN ZIP_LISTS names ARGN)
    list(APPEND fusion "${pair_0} ${pair_1}")
  endforeach()
  set(fusion ${fusion} PARENT_SCOPE)
endfunction()

set(words [[WORD_PRIMITIVES "kernels/plain/word.h"]])
set(multiplier ${words} "LOAD_ALIGNMENT 1" "QUARTERS_FROM QUARTERS_MIN")
set(instruction [[INSTRUCTION_PRIMITIVES "kernels/plain/instruction.h"]])
set(both ${multiplier} ${instruction})
set(vec_32 [[VEC_PRIMITIVES "kernels/plain/vec.h"]] "VEC_BYTES 32")
set(vec_64 [[VEC_PRIMITIVES "kernels/plain/vec.h"]] "VEC_BYTES 64")
set(wide_64 [[WIDE_PRIMITIVES "kernels/plain/wide.h"]] "WIDE_BYTES 64")
set(lanes [[LANE_PRIMITIVES "kernels/plain/lane.h"]] [[LANE_REGISTER "m"]]
          "FOLDED_NETWORK_FROM LATE_NETWORK_MIN")
set(shorteners "QUARTERS_BEAT_NETWORKS true"
    "NETWORKS(USE) USE(CRC32, baseline, TABLES_LARGE_NETWORK_MIN) USE(ARC, baseline, NETWORK_MIN)")

plain_backend(multiplier_16 ${multiplier} ${shorteners} "FOLD_WIDES 1")
plain_backend(multiplier_32 ${multiplier} ${vec_32} "FOLD_WIDES 3")
plain_backend(multiplier_64 ${multiplier} ${vec_64} "WIDE_ALIGNMENT 64" "FOLD_WIDES 4" ${lanes}
              "FOLDED_NETWORK CRC32_THREE_WAY")
plain_backend(aligned_loads ${words} "LOAD_ALIGNMENT 8" "FOLD_WIDES 4")
plain_backend(instruction ${instruction} "INSTRUCTION_KNOWS_CRC32 true")
plain_backend(unfused ${both} "FOLD_WIDES 4" "FUSES false")
fuse(1 1 1 1 1 4 1)
plain_backend(both_16 ${both} ${fusion} "FOLD_WIDES 4")
fuse(2 5 2 2 4 4 4)
plain_backend(both_32 ${both} ${fusion} ${vec_32} "FOLD_WIDES 2" "INSTRUCTION_KNOWS_CRC32 true")
fuse(1 4 3 1 0 2 6)
plain_backend(both_64 ${both} ${fusion} ${vec_64} "WIDE_ALIGNMENT 1" "FOLD_WIDES 2")
fuse(1 8 2 1 4 4 4)
plain_backend(wider_loops ${both} ${fusion} ${vec_32} ${wide_64} "WIDE_ALIGNMENT 64" "FOLD_WIDES 2")

# The library as firmware has it: one backend, no system, and the small tables.
add_library(hotloop_small STATIC EXCLUDE_FROM_ALL ${sources})
target_compile_options(hotloop_small PRIVATE -Os -ffreestanding)
target_include_directories(hotloop_small PUBLIC $<TARGET_PROPERTY:hotloop_plain,INCLUDE_DIRECTORIES>)
target_compile_definitions(hotloop_small PUBLIC HOTLOOP_TEST_BACKENDS="plain/portable.h")
hotloop_test_program(test_small hotloop_small suite_objects)

hotloop_test_objects(selection_objects selection.c)
hotloop_test_program(test_plain hotloop_plain suite_objects)
hotloop_test_program(test_selection hotloop_plain selection_objects)
