# Stand-ins for other libraries' CRCs. Each has its own hidden copy of hotloop.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  message(FATAL_ERROR "HOTLOOP_BUILD_COMPAT is for Linux only.")
endif()

# Names can only be hidden in machine code, which a shared or an LTO library can't lend.
get_target_property(type hotloop TYPE)
set(core hotloop)
if(type STREQUAL SHARED_LIBRARY OR CMAKE_INTERPROCEDURAL_OPTIMIZATION OR CMAKE_C_FLAGS MATCHES -flto)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
  add_compile_options(-fno-lto)
  set(core hotloop_for_compat)
  hotloop_add_library(${core} STATIC ${HOTLOOP_SOURCES})
endif()

# stand_in(NAME): the objects NAME_objects, and the shared library hotloop_NAME.
function(stand_in name)
  add_library(${name}_objects OBJECT ${name}.c environment.c)
  target_compile_definitions(${name}_objects PRIVATE _GNU_SOURCE)
  target_include_directories(${name}_objects PRIVATE include ${PROJECT_SOURCE_DIR}/include)
  set_target_properties(${name}_objects PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET default)
  add_library(hotloop_${name} SHARED)
  target_link_libraries(hotloop_${name} PRIVATE ${name}_objects ${core})
  target_link_options(hotloop_${name} PRIVATE
    LINKER:--exclude-libs,ALL LINKER:--gc-sections LINKER:-z,noexecstack)
endfunction()

stand_in(preload)
set_target_properties(hotloop_preload PROPERTIES OUTPUT_NAME hotloop-preload)

stand_in(crc32c)
set_target_properties(hotloop_crc32c PROPERTIES OUTPUT_NAME crc32c SOVERSION 1)

# One object in which all other names are local, so that a program may link hotloop as well.
add_custom_command(OUTPUT sealed.o
  COMMAND ${CMAKE_LINKER} -r --unique -o sealed.o $<TARGET_OBJECTS:crc32c_objects> $<TARGET_FILE:${core}>
  COMMAND ${CMAKE_OBJCOPY} -R .group -w -G "crc32c_*" -G "_ZN6crc32c*" sealed.o
  DEPENDS crc32c_objects $<TARGET_OBJECTS:crc32c_objects> ${core} COMMAND_EXPAND_LISTS VERBATIM)
add_library(hotloop_crc32c_static STATIC sealed.o)
set_target_properties(hotloop_crc32c_static PROPERTIES OUTPUT_NAME crc32c LINKER_LANGUAGE C)

foreach(library hotloop_crc32c hotloop_crc32c_static)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endforeach()

# As in Google's package, the target is the kind of library that was asked for.
if(BUILD_SHARED_LIBS)
  set(packaged hotloop_crc32c)
else()
  set(packaged hotloop_crc32c_static)
endif()

if(HOTLOOP_INSTALL)
  # A prefix of its own, which no linker or loader searches unless it is told to.
  set(prefix ${CMAKE_INSTALL_LIBDIR}/hotloop-crc32c)
  set(twin hotloop_crc32c hotloop_crc32c_static)
  list(REMOVE_ITEM twin ${packaged})
  set_target_properties(${packaged} PROPERTIES EXPORT_NAME crc32c)
  install(TARGETS hotloop_preload)
  install(TARGETS ${packaged} EXPORT Crc32c DESTINATION ${prefix}/lib
          INCLUDES DESTINATION ${prefix}/include)
  install(TARGETS ${twin} DESTINATION ${prefix}/lib)
  install(DIRECTORY include DESTINATION ${prefix})
  install(EXPORT Crc32c NAMESPACE Crc32c:: FILE Crc32cConfig.cmake
          DESTINATION ${prefix}/lib/cmake/Crc32c)
  # The version of Google's library whose interface this is.
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(Crc32cConfigVersion.cmake VERSION 1.1.2
                                   COMPATIBILITY SameMajorVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Crc32cConfigVersion.cmake
          DESTINATION ${prefix}/lib/cmake/Crc32c)
endif()

if(HOTLOOP_TESTS_COMPAT)
  add_subdirectory(tests)
endif()
