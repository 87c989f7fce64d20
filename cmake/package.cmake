# Install rules, and the CMake and pkg-config packages. Nothing installed names the prefix, unless a
# folder is given as an absolute path.
include(CMakePackageConfigHelpers)

file(READ LICENSE copyright)
if(HOTLOOP_SEALED_PROBE)
  file(READ cmake/cpu_features_notice.txt notice)
  string(APPEND copyright "${notice}")
endif()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")

write_basic_package_version_file(hotloopConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

# The .pc file finds the prefix from where it is, and all else from the prefix. So it still holds when
# FreeBSD moves it from lib/pkgconfig to libdata/pkgconfig.
function(hotloop_write_pc file libdir)
  if(IS_ABSOLUTE ${libdir})
    set(pc_prefix ${CMAKE_INSTALL_PREFIX})
  else()
    cmake_path(APPEND libdir pkgconfig OUTPUT_VARIABLE folder)
    cmake_path(NORMAL_PATH folder)
    string(REGEX REPLACE "[^/]+" .. pc_prefix ${folder})
    string(PREPEND pc_prefix [[${pcfiledir}/]])
  endif()
  set(prefix [[${prefix}]])
  cmake_path(APPEND prefix ${libdir} OUTPUT_VARIABLE pc_libdir) # an absolute path replaces the prefix
  cmake_path(APPEND prefix ${CMAKE_INSTALL_INCLUDEDIR} OUTPUT_VARIABLE pc_includedir)
  configure_file(${hotloop_SOURCE_DIR}/cmake/hotloop.pc.in ${file} @ONLY)
endfunction()

# All that goes in the folder for libraries. Further arguments are for each rule.
function(hotloop_install_library export libdir)
  install(TARGETS hotloop EXPORT ${export} RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR} ${ARGN}
          LIBRARY DESTINATION ${libdir} ${ARGN} ARCHIVE DESTINATION ${libdir} ${ARGN})
  install(EXPORT ${export} NAMESPACE hotloop:: FILE hotloopTargets.cmake
          DESTINATION ${libdir}/cmake/hotloop ${ARGN})
  install(FILES cmake/hotloopConfig.cmake ${PROJECT_BINARY_DIR}/hotloopConfigVersion.cmake
          DESTINATION ${libdir}/cmake/hotloop ${ARGN})
  hotloop_write_pc(${export}.pc ${libdir})
  install(FILES ${PROJECT_BINARY_DIR}/${export}.pc RENAME hotloop.pc DESTINATION ${libdir}/pkgconfig ${ARGN})
endfunction()

hotloop_install_library(hotloop ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/hotloop TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(PROJECT_IS_TOP_LEVEL)
  include(${CMAKE_CURRENT_LIST_DIR}/archives.cmake)
endif()
