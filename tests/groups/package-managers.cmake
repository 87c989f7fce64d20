# A user's program, built through Conan, vcpkg and Meson.
group_needs("an x86-64 host" machine STREQUAL x86_64)
set(conda ${PROJECT_SOURCE_DIR}/.deps/conda)
script_test(packaging/conan packaging/conan ${conda}/conan)
script_test(packaging/vcpkg packaging/vcpkg ${conda}/vcpkg)
script_test(packaging/meson packaging/meson)
