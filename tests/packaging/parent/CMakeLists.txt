# A project that builds hotloop inside itself: from FOLDER, or else from the git URL in REPOSITORY.
cmake_minimum_required(VERSION 3.21)
project(parent C)
include(CTest)
add_compile_options(${OPTIONS})
set(settings "${CMAKE_BUILD_TYPE} ${CMAKE_C_FLAGS} ${CMAKE_UNITY_BUILD}")

# Its own target for cpu_features, under that ALIAS, of the objects installed in OWN_CPU_FEATURES.
if(OWN_CPU_FEATURES)
  set(CMAKE_DISABLE_FIND_PACKAGE_CpuFeatures ON)
  execute_process(COMMAND ${CMAKE_AR} x ${OWN_CPU_FEATURES}/lib/libcpu_features.a
                  WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
  file(GLOB objects ${PROJECT_BINARY_DIR}/*.o)
  add_library(own_features STATIC ${objects})
  set_target_properties(own_features PROPERTIES LINKER_LANGUAGE C)
  target_include_directories(own_features INTERFACE ${OWN_CPU_FEATURES}/include/cpu_features)
  add_library(${ALIAS} ALIAS own_features)
endif()

if(FOLDER)
  add_subdirectory(${FOLDER} hotloop)
else()
  include(FetchContent)
  FetchContent_Declare(hotloop GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(hotloop)
endif()

if(NOT settings STREQUAL "${CMAKE_BUILD_TYPE} ${CMAKE_C_FLAGS} ${CMAKE_UNITY_BUILD}" OR DEFINED BUILD_SHARED_LIBS)
  message(FATAL_ERROR "hotloop changed its parent's settings")
endif()

add_executable(user ../user/user.c)
target_link_libraries(user PRIVATE hotloop::hotloop)
if(OWN_CPU_FEATURES)
  target_compile_definitions(user PRIVATE BESIDE_OTHERS)
  target_link_libraries(user PRIVATE ${ALIAS} z)
endif()
