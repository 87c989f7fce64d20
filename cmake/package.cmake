# Install rules, the CMake and pkg-config packages, and CPack. Nothing installed names the prefix.
include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hotloop)
set(pkgconfig_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

file(READ LICENSE copyright)
if(HOTLOOP_SEALED_PROBE)
  file(READ cmake/cpu_features_notice.txt notice)
  string(APPEND copyright "${notice}")
endif()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")

install(TARGETS hotloop EXPORT hotloop)
install(DIRECTORY include/hotloop TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/hotloop)
install(EXPORT hotloop NAMESPACE hotloop:: FILE hotloopTargets.cmake DESTINATION ${cmake_folder})

write_basic_package_version_file(hotloopConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/hotloopConfig.cmake ${PROJECT_BINARY_DIR}/hotloopConfigVersion.cmake
        DESTINATION ${cmake_folder})

file(RELATIVE_PATH pc_includedir
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/hotloop.pc.in hotloop.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/hotloop.pc DESTINATION ${pkgconfig_folder})

if(PROJECT_IS_TOP_LEVEL)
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
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/compress_man_pages.cmake)
  include(CPack)
endif()
