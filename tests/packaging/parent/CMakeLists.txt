# A project that builds hotloop inside itself: from FOLDER, or else from the git URL in REPOSITORY.
cmake_minimum_required(VERSION 3.21)
project(parent C)
include(CTest)

if(FOLDER)
  # The parent's own cpu_features, with the package made unfindable.
  set(CMAKE_DISABLE_FIND_PACKAGE_CpuFeatures ON)
  find_path(features_include cpu_features_macros.h PATH_SUFFIXES cpu_features REQUIRED)
  add_library(own_features INTERFACE)
  target_include_directories(own_features INTERFACE ${features_include})
  target_link_libraries(own_features INTERFACE -lcpu_features)
  add_library(CpuFeatures::cpu_features ALIAS own_features)
  add_subdirectory(${FOLDER} hotloop)
else()
  include(FetchContent)
  FetchContent_Declare(hotloop GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(hotloop)
endif()

if(CMAKE_BUILD_TYPE OR CMAKE_C_FLAGS MATCHES Werror OR DEFINED BUILD_SHARED_LIBS)
  message(FATAL_ERROR "hotloop changed its parent's settings")
endif()

add_executable(user ../user/user.c)
target_link_libraries(user PRIVATE hotloop::hotloop)
