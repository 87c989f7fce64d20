# The target postgres-deb makes postgresql-VERSION-hotloop, for Debian's server.
if(NOT pg_pkglibdir STREQUAL /usr/lib/postgresql/${pg_major}/lib)
  set(no_deb "the server in ${pg_bindir} isn't Debian's")
elseif(BUILD_SHARED_LIBS)
  set(no_deb "the modules have to contain the library, so turn off BUILD_SHARED_LIBS")
endif()
if(no_deb)
  add_custom_target(postgres-deb COMMAND ${CMAKE_COMMAND} -E echo "There is no .deb: ${no_deb}"
                    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  return()
endif()

set(package postgresql-${pg_major}-hotloop)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION /usr/share/doc/${package}
        COMPONENT postgres-copyright EXCLUDE_FROM_ALL)
file(CONFIGURE OUTPUT CPackConfig.cmake @ONLY CONTENT [[
set(CPACK_GENERATOR DEB)
set(CPACK_CMAKE_GENERATOR "@CMAKE_GENERATOR@")
set(CPACK_INSTALL_CMAKE_PROJECTS "@PROJECT_BINARY_DIR@" hotloop postgres /
                                 "@PROJECT_BINARY_DIR@" hotloop postgres-copyright /)
set(CPACK_SET_DESTDIR ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME @package@)
set(CPACK_PACKAGE_FILE_NAME @package@)
set(CPACK_PACKAGE_VERSION @PROJECT_VERSION@)
set(CPACK_PACKAGE_CONTACT "The hotloop authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "faster COPY and WAL checksums for PostgreSQL @pg_major@")
set(CPACK_PACKAGE_DESCRIPTION "The modules hotloop_copy and hotloop_wal.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_DEPENDS postgresql-@pg_major@)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
]])
add_custom_target(postgres-deb DEPENDS ${modules} VERBATIM
  COMMAND ${CMAKE_CPACK_COMMAND} -C $<CONFIG> -B ${PROJECT_BINARY_DIR})
