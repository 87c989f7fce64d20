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
message(STATUS "hotloop_copy and hotloop_wal are for the ${pg_version} in ${pg_bindir}")
string(REGEX MATCH "[0-9]+" pg_major "${pg_version}")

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
  target_compile_options(${name} PRIVATE -fno-strict-aliasing # as the server's headers need
                         -idirafter${PROJECT_BINARY_DIR}/contrib/postgres/old_glibc)
  target_link_libraries(${name} PRIVATE hotloop::hotloop)
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endfunction()

# add_copy_module(NAME [SOURCE...]): on a server whose insides it doesn't know, it only says so.
set(copy ${CMAKE_CURRENT_SOURCE_DIR}/copy)
set(copy_sources "")
if(pg_major GREATER_EQUAL 15 AND pg_major LESS_EQUAL 18 AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(copy_sources statement.c tiny.c attach.c inputs.c neighbours.c self_check.c)
  if(pg_major EQUAL 18)
    list(APPEND copy_sources rows.c ../splitter.c)
  else()
    message(STATUS "hotloop_copy will only convert values: splitting rows takes PostgreSQL 18")
  endif()
  list(TRANSFORM copy_sources PREPEND ${copy}/)
else()
  message(WARNING "hotloop_copy will leave COPY to the server: it knows only 64-bit builds of "
    "PostgreSQL 15 to 18")
endif()
function(add_copy_module name)
  add_server_module(${name} ${copy}/module.c ${copy_sources} ${ARGN})
  set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET hidden)
  target_include_directories(${name} PRIVATE ${copy}/..)
  target_link_libraries(${name} PRIVATE m ${CMAKE_DL_LIBS})
  if(copy_sources)
    target_compile_definitions(${name} PRIVATE HOTLOOP_COPY_KNOWS_SERVER)
  endif()
endfunction()

add_copy_module(hotloop_copy)
add_server_module(hotloop_wal hotloop_wal.c)
if(HOTLOOP_INSTALL)
  install(TARGETS hotloop_copy hotloop_wal DESTINATION ${pg_pkglibdir} COMPONENT postgres EXCLUDE_FROM_ALL)
endif()

if(HOTLOOP_TESTS_POSTGRES)
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL) # for scripts/bench postgres
  file(WRITE ${PROJECT_BINARY_DIR}/modules/bindir ${pg_bindir})
endif()
