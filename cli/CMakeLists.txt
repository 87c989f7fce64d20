find_package(Threads REQUIRED)

# All but main, which the tests replace.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
list(FILTER sources EXCLUDE REGEX /commands/main.c$)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX /os/posix[a-z_]*.c$)
else()
  list(FILTER sources EXCLUDE REGEX /os/windows[a-z_]*.c$)
endif()
add_library(hotloop_cli_settings INTERFACE)
target_include_directories(hotloop_cli_settings INTERFACE .)
target_compile_definitions(hotloop_cli_settings INTERFACE _GNU_SOURCE _FILE_OFFSET_BITS=64 _TIME_BITS=64)
target_link_libraries(hotloop_cli_settings INTERFACE hotloop::hotloop Threads::Threads)
add_library(hotloop_cli_parts OBJECT ${sources})
target_link_libraries(hotloop_cli_parts PUBLIC hotloop_cli_settings)

# A library that is found may still be for another target, so it is tried.
include(CheckSymbolExists)
set(CMAKE_REQUIRED_QUIET ON)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h)
find_library(UTF8PROC_LIBRARY utf8proc)
if(UTF8PROC_INCLUDE_DIR AND UTF8PROC_LIBRARY)
  set(CMAKE_REQUIRED_INCLUDES ${UTF8PROC_INCLUDE_DIR})
  set(CMAKE_REQUIRED_LIBRARIES ${UTF8PROC_LIBRARY})
  check_symbol_exists(utf8proc_map utf8proc.h HOTLOOP_USES_UTF8PROC)
endif()
if(HOTLOOP_USES_UTF8PROC)
  target_compile_definitions(hotloop_cli_settings INTERFACE HOTLOOP_USES_UTF8PROC)
  target_include_directories(hotloop_cli_settings SYSTEM INTERFACE ${UTF8PROC_INCLUDE_DIR})
  target_link_libraries(hotloop_cli_settings INTERFACE ${UTF8PROC_LIBRARY})
else()
  message(STATUS "hotloop check can't match names across Unicode's cases and normal forms: "
                 "utf8proc wasn't found (Debian: libutf8proc-dev)")
endif()

# iconv is a library of its own on macOS, and wherever GNU's header comes before the C library's.
if(NOT WIN32)
  include(CheckCSourceCompiles)
  check_c_source_compiles(
    "#include <iconv.h>\nint main(void) { return iconv_close(iconv_open(\"\", \"\")); }"
    HOTLOOP_LIBC_HAS_ICONV)
  if(NOT HOTLOOP_LIBC_HAS_ICONV)
    target_link_libraries(hotloop_cli_settings INTERFACE iconv)
  endif()
endif()

add_executable(hotloop_cli commands/main.c)
target_link_libraries(hotloop_cli PRIVATE hotloop_cli_parts)
set_target_properties(hotloop_cli PROPERTIES OUTPUT_NAME hotloop)

if(WIN32)
  # The program needs none of MinGW's DLLs, and finds hotloop's beside it.
  target_link_options(hotloop_cli PRIVATE -static)
  if(BUILD_SHARED_LIBS)
    add_custom_command(TARGET hotloop_cli POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:hotloop> $<TARGET_FILE_DIR:hotloop_cli>)
  endif()
elseif(BUILD_SHARED_LIBS AND NOT CMAKE_INSTALL_FULL_LIBDIR MATCHES "^(/usr)?/lib(32|64|/[^/]+-[^/]+-[^/]+)?/?$")
  # Outside the system's folders, the command finds its library from where it is. That comes after
  # any CMAKE_INSTALL_RPATH.
  file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  if(NOT CMAKE_INSTALL_FULL_LIBDIR IN_LIST CMAKE_INSTALL_RPATH)
    set_property(TARGET hotloop_cli APPEND PROPERTY
                 INSTALL_RPATH $<IF:$<BOOL:${APPLE}>,@loader_path,$ORIGIN>/${to_library})
  endif()
endif()

if(HOTLOOP_INSTALL)
  install(TARGETS hotloop_cli DESTINATION ${CMAKE_INSTALL_BINDIR}) # also as a bundle, as on iOS
  install(FILES hotloop.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash RENAME hotloop
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions)
endif()
