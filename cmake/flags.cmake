# What the user's flags mean for hotloop. It sets HOTLOOP_PARENT_FLAGS, for trial compiles, and
# HOTLOOP_USER_FLAGS, and gives hotloop_read_forbidding_flags.

# Sets `flags` to those in the arguments that choose instructions, optimization or a C library.
function(hotloop_pick_flags)
  string(REGEX REPLACE "[ \t]+" ";" flags ";${ARGN}")
  string(REGEX REPLACE "-W[alp],[^;]*|(-X[a-z]+|-mllvm);[^;]*" "" flags "${flags}") # for other tools
  string(REPLACE "-target;" "--target=" flags "${flags}")
  string(REGEX REPLACE "[:,>\"]+" ";" flags "${flags}") # as in SHELL: and generator expressions
  list(FILTER flags INCLUDE REGEX "^(-m|[-/]O|-ffreestanding|-flto|-fcf-protection|--target=)")
  set(flags ${flags} PARENT_SCOPE)
endfunction()

string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
set(config_flags "${CMAKE_C_FLAGS_${config}}")
if(CMAKE_BUILD_TYPE AND NOT CMAKE_TRY_COMPILE_CONFIGURATION)
  set(CMAKE_TRY_COMPILE_CONFIGURATION ${CMAKE_BUILD_TYPE})
endif()

# A trial compile sees CMAKE_C_FLAGS, but not a parent's add_compile_options.
get_directory_property(parent_options COMPILE_OPTIONS)
string(GENEX_STRIP "${parent_options}" plain_options)
hotloop_pick_flags(${plain_options})
set(HOTLOOP_PARENT_FLAGS ${flags})

hotloop_pick_flags(${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS} ${config_flags} ${parent_options})
set(HOTLOOP_USER_FLAGS ${flags})

# Unoptimized, the library is dozens of times slower. The flag goes first, so any of the user's wins,
# and is set only for this directory. Meson's build type is Debug when its user has set none.
if(NOT CMAKE_CONFIGURATION_TYPES AND (NOT config_flags OR HOTLOOP_IN_MESON)
   AND NOT CMAKE_C_COMPILER_ARG1 MATCHES " -O")
  if(MSVC)
    set(optimization /O2)
  else()
    set(optimization -O3)
  endif()
  string(PREPEND CMAKE_C_FLAGS "${optimization} ")
  if(NOT ";${HOTLOOP_USER_FLAGS}" MATCHES ";[-/]O")
    message(STATUS "hotloop compiles its own sources with ${optimization}: "
                   "no flag says how to optimize")
  endif()
elseif(CMAKE_BUILD_TYPE AND NOT ";${HOTLOOP_USER_FLAGS}" MATCHES ";[-/]O")
  message(STATUS "hotloop is built without optimization, and so is slow: "
                 "the build type is ${CMAKE_BUILD_TYPE}")
endif()

# hotloop_forbids(FOLDER PATTERN NAME...): on that architecture, a flag that matches takes those away.
macro(hotloop_forbids folder pattern)
  foreach(flag ${HOTLOOP_USER_FLAGS})
    string(REGEX REPLACE "^-mno-" "-m" opposite ${flag})
    string(REPLACE soft-float hard-float opposite ${opposite})
    if("${folder}" IN_LIST HOTLOOP_ARCH AND flag MATCHES "^-m(${pattern})$"
       AND (opposite STREQUAL flag OR NOT "${HOTLOOP_USER_FLAGS};" MATCHES "${flag};(.*;)?${opposite};"))
      foreach(name ${ARGN})
        set(forbidden_${name} ${flag} PARENT_SCOPE)
      endforeach()
    endif()
  endforeach()
endmacro()

# For each backend that a flag forbids, sets forbidden_<name> to that flag. It takes a table, because
# to the preprocessor -mno-avx2 looks like no flag at all. `avx2` stands for pclmul's wider tunings.
function(hotloop_read_forbidding_flags)
  set(with_avx avx2 avx512 vpclmul256 vpclmul512)
  set(in_cpu "(arch|cpu)=.*[+]")
  hotloop_forbids(x86 "no-avx512(f|vl|bw)|no-evex512" vpclmul512)
  hotloop_forbids(x86 "no-avx512(f|vl|bw)" avx512)
  hotloop_forbids(x86 "no-vpclmulqdq" vpclmul256 vpclmul512)
  hotloop_forbids(x86 "no-(avx2?|bmi2?|xsave)" ${with_avx})
  hotloop_forbids(x86 "no-pclmul" pclmul ${with_avx})
  hotloop_forbids(x86 "no-(sse[234]?|ssse3|sse4.[12]|crc32)|general-regs-only" sse42 pclmul ${with_avx})
  hotloop_forbids(arm64 "${in_cpu}nosha[23]([+].*)?" armv8-eor3)
  hotloop_forbids(arm64 "${in_cpu}no(aes|crypto|simd|fp)([+].*)?|general-regs-only" armv8-pmull armv8-eor3)
  hotloop_forbids(arm64 "${in_cpu}nocrc([+].*)?" armv8-crc armv8-pmull armv8-eor3)
  hotloop_forbids(arm "${in_cpu}nocrypto([+].*)?" armv8-pmull)
  hotloop_forbids(arm "${in_cpu}nosimd([+].*)?|general-regs-only" neon armv8-crc armv8-pmull)
  hotloop_forbids(power "no-(vsx|altivec|crypto|power8-vector|direct-move)|soft-float" vpmsum)
  hotloop_forbids(s390x "no-vx|soft-float" vgfm)
  hotloop_forbids(wasm "no-simd128" simd128)
  hotloop_forbids(sparc "no-(vis3|fpu)|soft-float" vis3)
endfunction()
