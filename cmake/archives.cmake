# CPack's .tar.gz and .deb.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The hotloop authors")
set(CPACK_PACKAGE_VENDOR "The hotloop authors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The C library, its headers and the hotloop command.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/stage_for_debian.cmake)
set(CPACK_HOTLOOP_KEEPS_RPATH "${CMAKE_INSTALL_RPATH}")
set(CPACK_HOTLOOP_BUILD_FOLDER ${PROJECT_BINARY_DIR})

# The .deb of a static build has a shared library too, linked from the same objects.
if(NOT BUILD_SHARED_LIBS AND HOTLOOP_IS_PIC AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(hotloop_shared SHARED EXCLUDE_FROM_ALL $<TARGET_OBJECTS:hotloop> ${HOTLOOP_SEALED_PROBE})
  add_dependencies(hotloop_shared hotloop)
  target_link_options(hotloop_shared PRIVATE ${HOTLOOP_ELF_LINK_OPTIONS})
  set_target_properties(hotloop_shared PROPERTIES OUTPUT_NAME hotloop LIBRARY_OUTPUT_DIRECTORY shared
    LINKER_LANGUAGE C VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  set(CPACK_HOTLOOP_ADDS_SHARED ON)
endif()

if(BUILD_SHARED_LIBS OR HOTLOOP_BUILD_COMPAT OR CPACK_HOTLOOP_ADDS_SHARED)
  file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
endif()

# Debian keeps libraries in a folder for each architecture, but CMake only picks that for the prefix
# /usr. For any other, the .deb takes its libraries from this second set of rules.
set(debian_libdir ${CMAKE_INSTALL_LIBDIR})
if(CMAKE_LIBRARY_ARCHITECTURE AND CMAKE_INSTALL_LIBDIR STREQUAL lib)
  set(debian_libdir lib/${CMAKE_LIBRARY_ARCHITECTURE})
  set(CPACK_HOTLOOP_LIBDIR ${debian_libdir})
  hotloop_install_library(hotloop_multiarch ${CPACK_HOTLOOP_LIBDIR} COMPONENT multiarch EXCLUDE_FROM_ALL)
endif()
if(CPACK_HOTLOOP_ADDS_SHARED)
  install(TARGETS hotloop_shared LIBRARY DESTINATION ${debian_libdir} COMPONENT shared EXCLUDE_FROM_ALL)
endif()
include(CPack)
