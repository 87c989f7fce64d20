# The extension, with the library linked in. pip runs this through scikit-build-core.
cmake_minimum_required(VERSION 3.21...3.30)
project(hotloop_python LANGUAGES C)
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
if(SKBUILD_SABI_COMPONENT) # a free-threaded Python has no stable ABI
  set(stable_abi USE_SABI ${SKBUILD_SABI_VERSION})
endif()

set(library ${PROJECT_SOURCE_DIR}/library) # in an sdist
if(NOT EXISTS ${library})
  set(library ${PROJECT_SOURCE_DIR}/../..)
endif()
# A wheel holds nothing that it picked up from the machine that built it.
set(HOTLOOP_CPU_FEATURES OFF CACHE STRING "")
set(BUILD_SHARED_LIBS OFF)
add_subdirectory(${library} hotloop EXCLUDE_FROM_ALL)

python_add_library(_hotloop MODULE WITH_SOABI ${stable_abi} extension/arguments.c extension/crc_object.c
                   extension/model_object.c extension/models.c extension/module.c extension/rows.c)
set_target_properties(_hotloop PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden)
target_link_libraries(_hotloop PRIVATE hotloop::hotloop)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF) # so that another hotloop in the process can't mix with this one
  target_link_options(_hotloop PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()

install(TARGETS _hotloop LIBRARY DESTINATION hotloop)
install(FILES ${library}/LICENSE DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
