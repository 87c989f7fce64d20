#!/bin/sh
# Microsoft's ABI, as far as it can be checked without its SDK: clang-cl builds the DLL through CMake
# on the few declarations in windows_sdk, and a program that sees the headers as MSVC would runs
# against it under Wine.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

needs clang lld-link x86_64-w64-mingw32-gcc wine
unset CMAKE_C_COMPILER_LAUNCHER # ccache 4.7 puts a flag after clang-cl's --
ln -s "$(command -v clang)" clang-cl
ln -s "$(command -v lld-link)" lld-link
runtime=$(x86_64-w64-mingw32-gcc -print-file-name=libmsvcrt-os.a)
helpers=$(x86_64-w64-mingw32-gcc -print-libgcc-file-name)
flags="--target=x86_64-pc-windows-msvc /GS- /Zl /imsvc$here/windows_sdk /W4 /WX"
link="/nodefaultlib /manifest:no /alternatename:__chkstk=___chkstk_ms $runtime $helpers"

report=$(cmake -S "$source" -B built -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER="$PWD/clang-cl" \
    -DCMAKE_LINKER="$PWD/lld-link" -DCMAKE_AR="$(dirname "$(realpath clang-cl)")/llvm-lib" \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_TRY_COMPILE_CONFIGURATION=Release \
    -DCMAKE_FIND_ROOT_PATH="$PWD" -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -DCMAKE_RC_COMPILER=true \
    -DCMAKE_C_FLAGS="$flags" -DCMAKE_C_STANDARD_LIBRARIES= -DCMAKE_SHARED_LINKER_FLAGS="/noentry $link" \
    -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=ON -DHOTLOOP_BACKENDS=vpclmul512,vpclmul256,sse42)
contains 'builds these backends: vpclmul512 vpclmul256 sse42 slice4' "$report"
cmake --build built -j 2 >&2

cp built/hotloop.dll .
# shellcheck disable=SC2086
./clang-cl $flags /O2 -U__clang__ -DHOTLOOP_DLL /I"$source/include" /c /Foapp.obj -- "$here/msvc_user.c"
# shellcheck disable=SC2086
./lld-link /entry:start /subsystem:console app.obj built/hotloop.lib $link /out:app.exe
mkdir wine
export WINEPREFIX="$PWD/wine" WINEDEBUG=-all
status=0
wine app.exe >printed 2>/dev/null || status=$?
wineserver -k || true
same 0 $status
same "$("$1" backends | grep -vx 'avx512\|pclmul' | head -n 1)" "$(tr -d '\r' <printed)"

echo 'set(CMAKE_C_COMPILER_ID MSVC)' >as_msvc.cmake
message=$(cmake -S "$source" -B msvc -DCMAKE_PROJECT_INCLUDE="$PWD/as_msvc.cmake" 2>&1) &&
    fail 'it configured for MSVC'
contains ClangCL "$message"
