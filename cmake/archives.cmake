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
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${BUILD_SHARED_LIBS})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/stage_for_debian.cmake)
set(CPACK_HOTLOOP_KEEPS_RPATH "${CMAKE_INSTALL_RPATH}")

if(BUILD_SHARED_LIBS OR HOTLOOP_BUILD_COMPAT)
  file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
endif()

# Debian keeps libraries in a folder for each architecture, but CMake only picks that for the prefix
# /usr. For any other, the .deb takes its libraries from this second set of rules.
if(CMAKE_LIBRARY_ARCHITECTURE AND CMAKE_INSTALL_LIBDIR STREQUAL lib)
  set(CPACK_HOTLOOP_LIBDIR lib/${CMAKE_LIBRARY_ARCHITECTURE})
  set(CPACK_HOTLOOP_BUILD_FOLDER ${PROJECT_BINARY_DIR})
  hotloop_install_library(hotloop_multiarch ${CPACK_HOTLOOP_LIBDIR} COMPONENT multiarch EXCLUDE_FROM_ALL)
endif()
include(CPack)
