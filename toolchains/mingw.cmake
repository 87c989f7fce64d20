# Windows x64, after scripts/setup mingw. The tests run under Wine, on the host's own instructions.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(triplet x86_64-w64-mingw32)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
