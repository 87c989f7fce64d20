# The library's real machine code on CPUs with AVX-512, which no QEMU emulates.
enable_language(ASM)
add_executable(bochs_kernel start.S kernel.c)
target_compile_options(bochs_kernel PRIVATE $<$<COMPILE_LANGUAGE:C>:
  -ffreestanding -fno-pie -fno-stack-protector -mgeneral-regs-only>)
target_link_options(bochs_kernel PRIVATE -nostdlib -static -no-pie LINKER:--build-id=none
  LINKER:-T,${CMAKE_CURRENT_SOURCE_DIR}/flat.ld)
target_compile_definitions(bochs_kernel PRIVATE _DEFAULT_SOURCE)

# Criterion needs a real kernel, so the suites are compiled once more, for the stand-in runner.
list(TRANSFORM suite_sources PREPEND ../ OUTPUT_VARIABLE sources)
add_executable(test_bochs ${sources} ../dispatch/cpu.c ${support_sources} ../support/backends.c
               ../harness/broken.c)
hotloop_let_see_rows(test_bochs hotloop)
target_link_libraries(test_bochs PRIVATE standin_runner hotloop Threads::Threads -static -no-pie)

# bochs_test(NAME CPU FILTER SETTING=VALUE...)
function(bochs_test name cpu filter)
  add_test(NAME bochs/${name} COMMAND ${wrapper} sh ${CMAKE_CURRENT_SOURCE_DIR}/run.sh
    $<TARGET_FILE:bochs_kernel> ${cpu} $<TARGET_FILE:test_bochs> --filter ${filter}
    HOTLOOP_TEST_FEWER=1 ${ARGN})
  set_tests_properties(bochs/${name} PROPERTIES LABELS emulated SKIP_RETURN_CODE 77
                       ENVIRONMENT HOTLOOP_TEST_LEDGER=${PROJECT_BINARY_DIR}/ledger)
endfunction()

bochs_test(cpu/skylake_x corei7_skylake_x cpu/* HOTLOOP_TEST_EXPECT=avx512/skylake_sp)
bochs_test(cpu/icelake corei7_icelake_u cpu/* HOTLOOP_TEST_EXPECT=vpclmul256/ice_lake)
bochs_test(cpu/tigerlake tigerlake cpu/* HOTLOOP_TEST_EXPECT=vpclmul256/ice_lake)

# Ice Lake runs every row. Those from pclmul down are left to QEMU, which is faster. Only Zen 3's
# loops change above this size, and long_crc32 goes beyond it.
set(some HOTLOOP_TEST_STOP_AT_BACKEND=pclmul HOTLOOP_TEST_LONGEST=140000)
foreach(suite kernels bounds networks known_answers models operations batch)
  bochs_test(${suite} corei7_icelake_u ${suite}/* ${some})
endforeach()
bochs_test(long_crc32 corei7_icelake_u bounds/crc32 HOTLOOP_TEST_STOP_AT_BACKEND=avx512)
bochs_test(vzeroupper corei7_icelake_u footprint/upper* ${some})

set(wrapper sh ${PROJECT_SOURCE_DIR}/tests/harness/expect_failure.sh "failing on purpose")
bochs_test(broken/assertion corei7_icelake_u broken/assertion)
set(wrapper sh ${PROJECT_SOURCE_DIR}/tests/harness/expect_failure.sh "3rd .* exception")
bochs_test(broken/guard_page corei7_icelake_u broken/guard_page)
