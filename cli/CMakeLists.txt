find_package(Threads REQUIRED)

add_executable(hotloop_cli
  algorithm.c bench.c check.c listings.c main.c options.c params.c report.c suggest.c sum.c
  io/file.c io/names.c io/pool.c io/progress.c io/walk.c io/os_$<IF:$<BOOL:${WIN32}>,windows,posix>.c
  lists/digest.c lists/entry.c lists/escape.c lists/lines.c lists/locate.c)
target_include_directories(hotloop_cli PRIVATE .)
target_compile_definitions(hotloop_cli PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(hotloop_cli PRIVATE hotloop::hotloop Threads::Threads)
set_target_properties(hotloop_cli PROPERTIES OUTPUT_NAME hotloop)

if(WIN32)
  # The program needs none of MinGW's DLLs, and finds hotloop's beside it.
  target_link_options(hotloop_cli PRIVATE -static)
  if(BUILD_SHARED_LIBS)
    add_custom_command(TARGET hotloop_cli POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:hotloop> $<TARGET_FILE_DIR:hotloop_cli>)
  endif()
elseif(BUILD_SHARED_LIBS)
  file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(hotloop_cli PROPERTIES 
    INSTALL_RPATH $<IF:$<BOOL:${APPLE}>,@loader_path,$ORIGIN>/${to_library})
endif()

if(HOTLOOP_INSTALL)
  install(TARGETS hotloop_cli)
  install(FILES hotloop.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash RENAME hotloop
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions)
endif()
