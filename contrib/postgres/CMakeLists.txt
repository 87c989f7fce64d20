find_program(PG_CONFIG pg_config PATHS /usr/lib/postgresql/15/bin DOC "Describes the server")
if(PG_CONFIG)
  foreach(folder includedir-server bindir pkglibdir)
    execute_process(COMMAND ${PG_CONFIG} --${folder} OUTPUT_VARIABLE pg_${folder}
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
  endforeach()
endif()
if(NOT EXISTS "${pg_includedir-server}/postgres.h")
  message(FATAL_ERROR "contrib/postgres needs a server's headers, and ${PG_CONFIG} has none. "
    "Install postgresql-server-dev-15, or set PG_CONFIG to your server's pg_config.")
endif()
message(STATUS "hotloop_wal is for the server in ${pg_bindir}")

# A server that was built on a glibc before 2.26, as conda-forge's are, may include this header,
# whose contents are now in <locale.h>. The stand-in comes last on the path.
file(CONFIGURE OUTPUT old_glibc/xlocale.h CONTENT "#include <locale.h>\n")

# add_server_module(NAME SOURCE...)
function(add_server_module name)
  add_library(${name} MODULE ${ARGN})
  set_target_properties(${name} PROPERTIES PREFIX "" C_EXTENSIONS ON
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  target_include_directories(${name} SYSTEM PRIVATE ${pg_includedir-server})
  target_compile_options(${name} PRIVATE -idirafter${PROJECT_BINARY_DIR}/contrib/postgres/old_glibc)
  target_link_libraries(${name} PRIVATE hotloop::hotloop)
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL)
endfunction()

# The real module, with its calls of `wrapped` going to __wrap_<wrapped> in `source`.
function(add_altered_module name wrapped source)
  add_server_module(${name} ${PROJECT_SOURCE_DIR}/contrib/postgres/hotloop_wal.c ${source} ${ARGN})
  target_link_options(${name} PRIVATE LINKER:--wrap=${wrapped})
endfunction()

add_server_module(hotloop_wal hotloop_wal.c)
if(HOTLOOP_INSTALL)
  install(TARGETS hotloop_wal DESTINATION ${pg_pkglibdir} COMPONENT postgres EXCLUDE_FROM_ALL)
endif()

if(HOTLOOP_TESTS_POSTGRES)
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  # For scripts/bench postgres.
  add_altered_module(byte_table hotloop_crc32c_raw_kernel
    ${PROJECT_SOURCE_DIR}/bench/byte_table_module.c ${PROJECT_SOURCE_DIR}/bench/byte_tables.c)
  file(WRITE ${PROJECT_BINARY_DIR}/modules/bindir ${pg_bindir})
endif()
