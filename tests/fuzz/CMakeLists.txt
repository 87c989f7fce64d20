set(parsers algorithm params report suggest io/names io/os_posix io/progress
    lists/digest lists/entry lists/escape lists/lines lists/locate)
list(TRANSFORM parsers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/cli/\\1.c")
add_executable(fuzz_parsers parsers.c ${parsers})
set(flags -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz_parsers PRIVATE ${flags} -g)
target_link_options(fuzz_parsers PRIVATE ${flags})
target_compile_definitions(fuzz_parsers PRIVATE _GNU_SOURCE)
target_include_directories(fuzz_parsers PRIVATE ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(fuzz_parsers PRIVATE hotloop Threads::Threads)

file(GLOB seeds seeds/*)
list(JOIN seeds , seeds)
add_test(NAME fuzz COMMAND fuzz_parsers -seed=1 -runs=10000 -max_len=512 -seed_inputs=${seeds})
