# Decides whether the probe uses Google's cpu_features, and prints which it is.
#
# cpu_features' structs change between versions while its symbols don't, so hotloop must never bind
# to a copy that its user links. The one file that calls it is therefore linked with the library in
# advance, and every symbol but that file's own is made local. HOTLOOP_SEALED_PROBE is the result, or
# is empty.
set(HOTLOOP_CPU_FEATURES AUTO CACHE STRING "Probe the CPU with cpu_features: AUTO, ON or OFF")
set_property(CACHE HOTLOOP_CPU_FEATURES PROPERTY STRINGS AUTO ON OFF)

# Sets `library` to a parent's own target or to the installed one. Versions 0.7 and 0.8 misspell
# their alias.
function(hotloop_find_cpu_features)
  foreach(name CpuFeatures::cpu_features CpuFeature::cpu_features cpu_features)
    if(TARGET ${name})
      set(library ${name} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  find_package(CpuFeatures CONFIG QUIET)
  set(library CpuFeatures::cpu_features PARENT_SCOPE)
endfunction()

# Sets `obstacle` to why `library` can't be sealed, if there is a reason.
function(hotloop_check_sealing)
  if(NOT TARGET ${library})
    set(obstacle "cpu_features was not found (Debian's is libcpu-features-dev)" PARENT_SCOPE)
    return()
  endif()
  get_target_property(type ${library} TYPE)
  get_target_property(imported ${library} IMPORTED)
  get_target_property(lto ${library} INTERPROCEDURAL_OPTIMIZATION)
  if(NOT type STREQUAL STATIC_LIBRARY)
    set(obstacle "only a static cpu_features can be kept apart from a program's own" PARENT_SCOPE)
  elseif(NOT imported AND (lto OR CMAKE_INTERPROCEDURAL_OPTIMIZATION OR CMAKE_C_FLAGS MATCHES -flto))
    set(obstacle "a cpu_features built with LTO can't be kept apart from a program's own" PARENT_SCOPE)
  elseif(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL ELF OR NOT CMAKE_OBJCOPY OR NOT CMAKE_LINKER)
    set(obstacle "keeping cpu_features apart from a program's own takes ELF and objcopy" PARENT_SCOPE)
  endif()
endfunction()

# A program is marked as fit for IBT or BTI only if all of its objects are. Sets `loss` if hotloop's are
# and the installed `library`'s aren't.
function(hotloop_check_branch_protection)
  get_target_property(imported ${library} IMPORTED)
  if(imported AND "branch-protection" IN_LIST HOTLOOP_TRAITS)
    get_target_property(archive ${library} LOCATION)
    execute_process(COMMAND ${CMAKE_READELF} --notes ${archive} OUTPUT_VARIABLE notes ERROR_QUIET)
    if(NOT notes MATCHES "feature: (IBT|SHSTK|BTI)")
      set(loss "the installed cpu_features would cost a program its branch protection" PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(hotloop_seal_cpu_features)
  add_library(hotloop_probe OBJECT ${PROJECT_SOURCE_DIR}/src/${HOTLOOP_ARCH}/probe_cpu_features.c)
  hotloop_compile_as_library(hotloop_probe)
  target_compile_definitions(hotloop_probe PRIVATE HOTLOOP_USES_CPU_FEATURES)
  target_compile_options(hotloop_probe PRIVATE -fno-lto)
  # The headers must be this copy's, even if a parent has put another's on the path.
  target_include_directories(hotloop_probe BEFORE PRIVATE
                             $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(hotloop_probe PRIVATE ${library})
  set_target_properties(hotloop_probe PROPERTIES
                        NO_SYSTEM_FROM_IMPORTED ON INTERPROCEDURAL_OPTIMIZATION OFF)

  set(sealed ${PROJECT_BINARY_DIR}/sealed_probe$<$<BOOL:${multi_config}>:_$<CONFIG>>.o)
  add_custom_command(OUTPUT ${sealed}
    COMMAND ${CMAKE_LINKER} -r -o ${sealed}.open $<TARGET_OBJECTS:hotloop_probe>
            $<TARGET_FILE:${library}>
    COMMAND ${CMAKE_OBJCOPY} --keep-global-symbol=hotloop_cpu_features_instructions
            --remove-section=.gnu.lto_* ${sealed}.open ${sealed}
    DEPENDS hotloop_probe $<TARGET_OBJECTS:hotloop_probe> $<TARGET_FILE:${library}>
    COMMENT "Sealing cpu_features into the probe" VERBATIM)
  add_custom_target(hotloop_sealed_probe DEPENDS ${sealed})
  set(HOTLOOP_SEALED_PROBE ${sealed} PARENT_SCOPE)
endfunction()

function(hotloop_pick_probe)
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  string(TOUPPER "${HOTLOOP_CPU_FEATURES}" wish)
  set(obstacle)
  set(loss)
  if(NOT wish)
    set(obstacle "HOTLOOP_CPU_FEATURES is off")
  elseif(NOT "system" IN_LIST HOTLOOP_TRAITS)
    set(obstacle "cpu_features needs a C library")
  elseif(HOTLOOP_IN_MESON)
    set(obstacle "Meson can't run the step that keeps cpu_features apart from a program's own")
  elseif(NOT EXISTS "${PROJECT_SOURCE_DIR}/src/${HOTLOOP_ARCH}/probe_cpu_features.c"
         OR CMAKE_SIZEOF_VOID_P EQUAL 4)
    set(obstacle "it only uses cpu_features on x86-64 and on Arm64, one at a time")
  else()
    hotloop_find_cpu_features()
    hotloop_check_sealing()
  endif()

  if(NOT obstacle)
    hotloop_check_branch_protection()
  endif()
  if(loss AND wish STREQUAL AUTO)
    set(obstacle ${loss})
  elseif(loss)
    message(WARNING "HOTLOOP_CPU_FEATURES is on, but ${loss}.")
  endif()

  if(NOT obstacle)
    hotloop_seal_cpu_features()
    set(HOTLOOP_SEALED_PROBE ${HOTLOOP_SEALED_PROBE} PARENT_SCOPE)
    message(STATUS "hotloop probes the CPU with a private copy of cpu_features")
  elseif(wish AND NOT wish STREQUAL AUTO)
    message(FATAL_ERROR "HOTLOOP_CPU_FEATURES is on, but ${obstacle}.")
  else()
    message(STATUS "hotloop probes the CPU itself: ${obstacle}")
  endif()
endfunction()

set(HOTLOOP_SEALED_PROBE)
if(HOTLOOP_BUILT_BACKENDS STREQUAL slice4 OR HOTLOOP_ARCH STREQUAL wasm)
  message(STATUS "hotloop doesn't probe the CPU: every backend in this build is sure to run")
else()
  hotloop_pick_probe()
endif()
