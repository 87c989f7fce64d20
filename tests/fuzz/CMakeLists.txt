add_executable(fuzz_parsers parsers.c)
set(flags -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz_parsers PRIVATE ${flags} -O1 -gline-tables-only)
target_link_options(fuzz_parsers PRIVATE ${flags})
target_link_libraries(fuzz_parsers PRIVATE hotloop_cli_parts)

file(GLOB seeds seeds/*)
list(JOIN seeds , seeds)
add_test(NAME fuzz COMMAND fuzz_parsers -seed=1 -runs=5000 -close_fd_mask=2 -max_len=512 -seed_inputs=${seeds})
