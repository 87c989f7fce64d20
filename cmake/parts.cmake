# A linker takes whole members from a static library. So that a program gets only the kernels that it
# calls, a source file is compiled once for each of its parts, which src/parts.h describes.
#
# Handing users --gc-sections would be simpler, but it also drops their own sections that only a
# program at run time looks for. A Criterion program then passes, with no tests.
option(HOTLOOP_SMALL_OBJECTS "Let a static program link only the kernels that it calls" ON)

# Sets `names` to the parts of a source file: those that it names, and those of the macros it uses.
function(hotloop_read_parts source)
  file(READ ${source} text)
  string(REGEX MATCHALL "HAS_PART\\([A-Za-z0-9_]+" names "${text}")
  list(TRANSFORM names REPLACE ".*\\(" "")
  if(text MATCHES "\nDEFINE_CRC(32C)?_KERNELS")
    list(APPEND names CRC32C CRC32C_RAW OPERATIONS)
  endif()
  if(text MATCHES "\nDEFINE_CRC(32)?_KERNELS")
    list(APPEND names CRC32 OPERATIONS)
  endif()
  if(text MATCHES "\nDEFINE_(CRC|MODEL)_KERNELS")
    list(APPEND names MODELS SHIFT OPERATIONS)
  endif()
  if(text MATCHES "DEFINE_SHORTENER")
    list(APPEND names CRC32C CRC32 MODELS)
  endif()
  list(REMOVE_DUPLICATES names)
  set(names ${names} PARENT_SCOPE)
endfunction()

# Sets `result` to the sources, with a generated file in place of each part. LTO and Microsoft's
# linker drop what is unused anyway.
function(hotloop_split_into_parts result)
  set(${result} ${ARGN} PARENT_SCOPE)
  if(NOT HOTLOOP_SMALL_OBJECTS OR MSVC OR CMAKE_INTERPROCEDURAL_OPTIMIZATION
     OR "${HOTLOOP_USER_FLAGS}" MATCHES -flto)
    return()
  endif()
  set(files)
  foreach(source ${ARGN})
    hotloop_read_parts(${source})
    if(NOT names)
      list(APPEND files ${source})
    endif()
    file(RELATIVE_PATH path ${hotloop_SOURCE_DIR}/src ${source})
    set(takes_all 1)
    foreach(name ${names})
      string(REGEX REPLACE "c$" "${name}.c" part parts/${path})
      configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/part.c.in ${part} @ONLY)
      set(takes_all 0)
      list(APPEND files ${CMAKE_CURRENT_BINARY_DIR}/${part})
    endforeach()
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${files} PARENT_SCOPE)
endfunction()
