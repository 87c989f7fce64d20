# CPack runs this on the staged files, which it brings in line with Debian's policy.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

if(CPACK_BUILD_CONFIG)
  set(config --config ${CPACK_BUILD_CONFIG})
endif()

# Adds a component that a plain installation leaves out.
function(stage component)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env --unset=DESTDIR
                          ${CMAKE_COMMAND} --install ${CPACK_HOTLOOP_BUILD_FOLDER} --component ${component}
                          --prefix ${prefix} --strip ${config}
                  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Man pages are compressed, with no time stamp.
file(GLOB_RECURSE pages ${prefix}/*.1)
list(FILTER pages INCLUDE REGEX /man1/)
foreach(page ${pages})
  execute_process(COMMAND gzip -9n ${page} COMMAND_ERROR_IS_FATAL ANY)
endforeach()

if(NOT CPACK_PACKAGING_INSTALL_PREFIX STREQUAL /usr)
  return()
endif()

# Nothing in /usr needs to be told where its libraries are.
if(EXISTS ${prefix}/bin/hotloop AND NOT CPACK_HOTLOOP_KEEPS_RPATH)
  file(RPATH_REMOVE FILE ${prefix}/bin/hotloop)
endif()

if(CPACK_HOTLOOP_LIBDIR)
  file(GLOB libraries ${prefix}/lib/libhotloop.*)
  file(REMOVE_RECURSE ${libraries} ${prefix}/lib/cmake ${prefix}/lib/pkgconfig)
  stage(multiarch)
  set(preload libhotloop-preload.so)
  if(EXISTS ${prefix}/lib/${preload})
    file(RENAME ${prefix}/lib/${preload} ${prefix}/${CPACK_HOTLOOP_LIBDIR}/${preload})
  endif()
endif()

if(CPACK_HOTLOOP_ADDS_SHARED)
  execute_process(COMMAND ${CMAKE_COMMAND} --build ${CPACK_HOTLOOP_BUILD_FOLDER} --target hotloop_shared ${config}
                  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  stage(shared)
endif()
