find_program(PG_CONFIG pg_config PATHS /usr/lib/postgresql/15/bin DOC "Describes the server")
if(PG_CONFIG)
  foreach(fact includedir-server bindir pkglibdir version)
    execute_process(COMMAND ${PG_CONFIG} --${fact} OUTPUT_VARIABLE pg_${fact}
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
  endforeach()
endif()
if(NOT EXISTS "${pg_includedir-server}/postgres.h")
  message(FATAL_ERROR "contrib/postgres needs a server's headers, and ${PG_CONFIG} has none. "
    "Install postgresql-server-dev-VERSION, or set PG_CONFIG to your server's pg_config.")
endif()
string(REGEX MATCH "[0-9]+" pg_major "${pg_version}")
if(pg_major LESS 15)
  set(obstacle "it lacks functions that they call")
elseif(pg_major GREATER 18)
  set(obstacle "they rely on the server's insides, and don't know this version's")
endif()
if(obstacle)
  message(FATAL_ERROR "The modules don't serve ${pg_version}: ${obstacle}. "
    "Set PG_CONFIG to the pg_config of a server of 15 to 18.")
endif()
message(STATUS "The modules are for the ${pg_version} in ${pg_bindir}")

# A server that was built on a glibc before 2.26, as conda-forge's are, may include this header,
# whose contents are now in <locale.h>. The stand-in comes last on the path.
file(CONFIGURE OUTPUT old_glibc/xlocale.h CONTENT "#include <locale.h>\n")

# add_server_module(NAME SOURCE...)
function(add_server_module name)
  add_library(${name} MODULE ${ARGN})
  set_target_properties(${name} PROPERTIES PREFIX "" DEFINE_SYMBOL "" C_EXTENSIONS ON
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  target_include_directories(${name} SYSTEM PRIVATE ${pg_includedir-server})
  target_compile_options(${name} PRIVATE -fno-strict-aliasing # as the server's headers need
                         -idirafter${PROJECT_BINARY_DIR}/contrib/postgres/old_glibc)
  target_link_libraries(${name} PRIVATE hotloop::hotloop)
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endfunction()

set(copy_sources module.c status.c hook.c watch.c check_values.c
    types/digits.c types/floats.c types/times.c from/attach.c from/columns.c)
if(pg_major EQUAL 18)
  list(APPEND copy_sources ../splitter.c from/rows.c from/text_rows.c from/look_ahead.c
       from/binary_rows.c from/messages.c from/check_rows.c
       ../escaper.c to/attach.c to/rows.c to/output.c to/check_rows.c)
else()
  message(STATUS "hotloop_copy will only convert values that it loads: rows take PostgreSQL 18")
endif()
list(TRANSFORM copy_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/copy/)

# add_copy_module(NAME [SOURCE...])
function(add_copy_module name)
  add_server_module(${name} ${copy_sources} ${ARGN})
  set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET hidden)
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  target_link_libraries(${name} PRIVATE m)
endfunction()

add_server_module(hotloop_wal hotloop_wal.c)
set(modules hotloop_wal)
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
  add_copy_module(hotloop_copy)
  list(APPEND modules hotloop_copy)
else()
  message(WARNING "hotloop_copy is left out: its converters need a 64-bit server")
endif()
if(HOTLOOP_INSTALL)
  install(TARGETS ${modules} DESTINATION ${pg_pkglibdir} COMPONENT postgres EXCLUDE_FROM_ALL)
  include(debian.cmake)
endif()

if(HOTLOOP_TESTS_POSTGRES)
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL) # for scripts/bench postgres
  file(WRITE ${PROJECT_BINARY_DIR}/modules/bindir ${pg_bindir})
endif()
