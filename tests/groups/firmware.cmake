# On a Cortex-M with no C library: the known answers under QEMU, and how much flash programs take.
# No program has an allocator, so each also shows that it needs none.
function(firmware_program name)
  add_executable(${name} firmware/start.c firmware/${name}.c ${ARGN})
  target_include_directories(${name} PRIVATE . ../src)
  target_compile_options(${name} PRIVATE -ffunction-sections)
  target_link_options(${name} PRIVATE -nostdlib LINKER:--entry=start LINKER:--gc-sections)
  target_link_libraries(${name} PRIVATE hotloop gcc)
endfunction()

set(run ${CMAKE_CROSSCOMPILING_EMULATOR})
firmware_program(known_answers support/first_calls.c)
add_test(NAME firmware/known_answers COMMAND known_answers)
firmware_program(broken)
add_test(NAME firmware/broken COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/harness/expect_failure.sh
                                      "failing on purpose" ${run} $<TARGET_FILE:broken>)

if(NOT CMAKE_BUILD_TYPE STREQUAL MinSizeRel) # the limits are for -Os
  return()
endif()
string(REGEX REPLACE "objdump$" "" tool_prefix ${CMAKE_OBJDUMP})
foreach(case "crc32;8000" "crc16;16000")
  list(POP_FRONT case name limit)
  firmware_program(${name})
  add_test(NAME firmware/${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/firmware/flash.sh
                                         ${tool_prefix} ${limit} $<TARGET_FILE:${name}> ${run})
endforeach()
add_test(NAME firmware/freestanding COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/portability/self_contained.sh
                                            ${tool_prefix} $<TARGET_FILE:hotloop> one)
get_directory_property(added TESTS)
set_property(TEST ${added} PROPERTY LABELS firmware)
