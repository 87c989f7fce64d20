set(sources ${HOTLOOP_SOURCES})
list(FILTER sources INCLUDE REGEX "/src/((api|constants|generic)/)?[^/]*$")

# library_with_list(TARGET HEADER FLAG...): the portable sources, with that header for their list of backends.
function(library_with_list target header)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  target_compile_options(${target} PRIVATE ${ARGN})
  target_include_directories(${target} PUBLIC
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PUBLIC HOTLOOP_TEST_BACKENDS="plain/${header}")
endfunction()

# This runs every class and width of the algorithms on any CPU, in either byte order and under the
# sanitizers. Nothing is timed, and optimizing a dozen backends fully would take longer than running them.
library_with_list(hotloop_plain backends.h -O1 -g0 -Wno-psabi ${checks_of_kernels})
target_sources(hotloop_plain PRIVATE probe.c)

# plain_backend(ID KERNELS "PARAMETER VALUE"...)
function(plain_backend id kernels)
  list(JOIN ARGN "\n#define " parameters)
  string(REPLACE "(ID" "(${id}" kernels "${kernels}")
  file(CONFIGURE OUTPUT ${id}.c CONTENT
    "#define ${parameters}\n#include \"architecture.h\"\n#include \"kernels/crc_kernels.h\"\n${kernels}\n")
  target_sources(hotloop_plain PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${id}.c)
endfunction()

# Sets `crc32c_by_instruction` and `both_by_instruction` to kernels with these shapes and this ladder.
function(with_instruction batch copy ladder)
  set(common "DEFINE_CRC32C_BY_INSTRUCTION(ID, ${batch}, ${copy}, (${ladder}))")
  set(crc32c_by_instruction "${common} DEFINE_CRC32_KERNELS(ID) DEFINE_MODEL_KERNELS(ID)" PARENT_SCOPE)
  set(both_by_instruction "${common} DEFINE_CRC32_BY_INSTRUCTION(ID, ${batch}, (${ladder}))" PARENT_SCOPE)
endfunction()

set(words [[WORD_PRIMITIVES "kernels/plain/word.h"]])
set(multiplier ${words} "LOAD_ALIGNMENT 1")
set(instruction [[INSTRUCTION_PRIMITIVES "kernels/plain/instruction.h"]])
set(both ${multiplier} ${instruction} "QUARTER_WIDES 1")
set(knows_crc32 "INSTRUCTION_KNOWS_CRC32 true")
set(vec_32 [[VEC_PRIMITIVES "kernels/plain/vec.h"]] "VEC_BYTES 32")
set(vec_64 [[VEC_PRIMITIVES "kernels/plain/vec.h"]] "VEC_BYTES 64")
set(wide_64 [[WIDE_PRIMITIVES "kernels/plain/wide.h"]] "WIDE_BYTES 64")
set(chunks [[XOR_PRIMITIVES "kernels/plain/chunk_xor.h"]] [[CHUNK_REGISTER "m"]] "SHORTENERS baseline")

# The sizes in these ladders are thresholds, so the tests run both sides of them on any target.
set(network "(fold, MERGE_PRODUCT_MIN, network, ALIGN_MIN, network_ahead, STRETCH_MAX, network_strips)")
set(folding "(fold, MERGE_PRODUCT_MIN, fold_ahead, STRETCH_MAX, quarters)")
set(long_loops "LONG_LOOPS ${network}, ${network}, ${network}, ${network}, ${network}, ${folding}")
set(all "DEFINE_CRC_KERNELS(ID)")

plain_backend(multiplier_16 ${all} ${multiplier} "FOLD_WIDES 1" ${long_loops} ${chunks}
              "CHUNK_BYTES 16" "RING_REGISTERS 32")
plain_backend(multiplier_32 ${all} ${multiplier} ${vec_32} "FOLD_WIDES 2" ${long_loops} "SHORTENERS baseline")
plain_backend(multiplier_64 ${all} ${multiplier} ${vec_64} "WIDE_ALIGNMENT 64" "FOLD_WIDES 1" ${long_loops} ${chunks}
              "CHUNK_BYTES 64" "RING_REGISTERS 16")
plain_backend(aligned_loads ${all} ${words} "LOAD_ALIGNMENT 8" "FOLD_WIDES 4")
with_instruction(c4w0 turns "chain, STREAMS_MIN, streams")
plain_backend(instruction ${both_by_instruction} ${instruction} ${knows_crc32})
with_instruction(c0w4 turns "chain, 65, half_streams, TUNED_MIN, fold, MERGE_PRODUCT_MIN, fold_ahead, ALIGN_MIN, tables")
plain_backend(unfused ${crc32c_by_instruction} ${both} "FOLD_WIDES 3")

# with_fusion(BATCH WEIGHING SHAPE)
macro(with_fusion batch weighing shape)
  with_instruction(${batch} ${shape} "chain, 65, weigh, FUSED_MIN, ${weighing}, TUNED_MIN, ${shape}, \
                   MERGE_PRODUCT_MIN, ${shape}_ahead, STRETCH_MAX, ${shape}_quarters")
endmacro()
with_fusion(c4w2 weigh_s1 v3s4x1)
plain_backend(both_16 ${crc32c_by_instruction} ${both} "FOLD_WIDES 4" ${long_loops} ${chunks}
              "CHUNK_BYTES 32" "RING_REGISTERS 16")
with_fusion(c4w4 weigh_s4 v2s5x4)
plain_backend(both_32 "${both_by_instruction} DEFINE_MODEL_KERNELS(ID)" ${both} ${knows_crc32} ${vec_32} "FOLD_WIDES 3")
with_fusion(c2w6 weigh_s2 v1s11x2)
plain_backend(both_64 ${crc32c_by_instruction} ${both} ${vec_64} "WIDE_ALIGNMENT 1" "FOLD_WIDES 4")
with_fusion(c4w3 weigh_s3 v1s8x2)
plain_backend(wider_loops ${crc32c_by_instruction} ${both} ${vec_32} ${wide_64} "WIDE_ALIGNMENT 64" "FOLD_WIDES 2")
hotloop_test_program(test_plain hotloop_plain suite_objects)

# The library as firmware has it: one backend, no system, and the small tables.
library_with_list(hotloop_small portable.h -Os -ffreestanding)
hotloop_test_program(test_small hotloop_small suite_objects)

# The least that has a backend to choose.
library_with_list(hotloop_two_rows two_rows.h -O1 -g0)
target_sources(hotloop_two_rows PRIVATE probe.c)
hotloop_test_objects(selection_objects selection.c)
hotloop_test_program(test_selection hotloop_two_rows selection_objects)
