# What the toolchain files share: Debian's cross compiler for `triplet`, with tests run by `qemu`.
# scripts/setup unpacks what Debian can't install beside the host's own packages into .deps.
if(NOT CMAKE_SYSTEM_NAME)
  set(CMAKE_SYSTEM_NAME Linux)
endif()
set(CMAKE_C_COMPILER ${triplet}-gcc)
set(CMAKE_CXX_COMPILER ${triplet}-g++)
get_filename_component(HOTLOOP_DEPS ${CMAKE_CURRENT_LIST_DIR}/../.deps ABSOLUTE)

# Search the target's folders and the user's CMAKE_PREFIX_PATH, never the host's libraries.
list(APPEND CMAKE_FIND_ROOT_PATH /usr/${triplet} ${HOTLOOP_DEPS}/${triplet} ${CMAKE_PREFIX_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

if(NOT qemu)
  return()
endif()
if(NOT target_root)
  set(target_root /usr/${triplet})
endif()
# Left to the host's library cache, an i686 program could pair this loader with the host's libc.
set(target_environment LD_LIBRARY_PATH=${target_root}/lib)
set(CMAKE_CROSSCOMPILING_EMULATOR ${qemu} -L ${target_root} -E ${target_environment})
