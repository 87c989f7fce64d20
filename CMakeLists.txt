cmake_minimum_required(VERSION 3.21...3.30)

file(STRINGS include/hotloop/base.h version_line REGEX "define HOTLOOP_VERSION_STRING")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" hotloop_version "${version_line}")
project(hotloop VERSION ${hotloop_version} LANGUAGES C
        DESCRIPTION "CRCs and byte scans, as fast as each CPU allows")

# As a subproject, hotloop adds its library and nothing else unless the parent asks.
option(HOTLOOP_BUILD_CLI "Build the hotloop command" ${PROJECT_IS_TOP_LEVEL})
option(HOTLOOP_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(HOTLOOP_BUILD_BENCH "Build the benchmark" OFF)
option(HOTLOOP_BUILD_COMPAT "Build the stand-ins for other libraries' CRCs" OFF)
option(HOTLOOP_BUILD_POSTGRES "Build contrib/postgres" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_SHARED_LIBS "Build a shared library" OFF)
  option(BUILD_TESTING "Build the tests" ON)
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

include(GNUInstallDirs)
include(cmake/library.cmake)

hotloop_add_library(hotloop)
add_library(hotloop::hotloop ALIAS hotloop)
set_target_properties(hotloop PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

if(MSVC AND (HOTLOOP_BUILD_CLI OR BUILD_TESTING))
  message(STATUS "hotloop leaves out the command and the tests: on Windows they need MinGW")
  set(HOTLOOP_BUILD_CLI OFF)
  set(BUILD_TESTING OFF)
endif()

if(HOTLOOP_BUILD_CLI)
  add_subdirectory(cli)
endif()
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(HOTLOOP_BUILD_COMPAT)
  add_subdirectory(compat)
endif()
if(HOTLOOP_BUILD_POSTGRES)
  add_subdirectory(contrib/postgres)
endif()
if(HOTLOOP_BUILD_BENCH)
  add_subdirectory(bench)
endif()
if(HOTLOOP_INSTALL)
  include(cmake/package.cmake)
endif()
