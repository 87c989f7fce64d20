# A flag that forbids an instruction set loses those backends, and not the build.
read_table(portability/forbidding.txt)
group_needs("flags in tests/portability/forbidding.txt" lines)
foreach(line ${lines})
  separate_arguments(fields UNIX_COMMAND ${line})
  list(POP_FRONT fields depth flag)
  string(JOIN " " left ${fields} slice4)
  script_test(forbidding/${flag} portability/forbidding ${depth} ${flag} ${left}
              $<IF:$<BOOL:${CMAKE_TOOLCHAIN_FILE}>,${CMAKE_TOOLCHAIN_FILE},none> ${CMAKE_CROSSCOMPILING_EMULATOR})
endforeach()
