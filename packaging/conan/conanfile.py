"""Conan 2's recipe for the library: conan create packaging/conan"""
import os
import re
from typing import Any

# Conan is not installed where the linters run.
from conan import ConanFile  # type: ignore[import]
from conan.errors import ConanInvalidConfiguration  # type: ignore[import]
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout  # type: ignore[import]
from conan.tools.files import copy, load, rmdir  # type: ignore[import]

required_conan_version = ">=2.4"


class Hotloop(ConanFile):  # type: ignore[misc]  # Conan ships no types
    name = "hotloop"
    description = "CRCs and byte scans, as fast as each CPU allows"
    license = "PostgreSQL"
    topics = ("crc", "crc32", "crc32c", "crc64", "checksum", "simd")
    package_type = "library"
    languages = "C"
    # Conan replaces these two with objects.
    settings: Any = "os", "arch", "compiler", "build_type"
    options: Any = {"shared": [True, False], "fPIC": [True, False], "backends": ["ANY"]}
    default_options = {"shared": False, "fPIC": True, "backends": "all"}
    implements = ["auto_shared_fpic"]

    @property
    def _checkout(self) -> str:
        return os.path.join(self.recipe_folder, "..", "..")

    def set_version(self) -> None:
        header: str = load(self, os.path.join(self._checkout, "include", "hotloop", "base.h"))
        self.version = re.findall(r'HOTLOOP_VERSION_STRING "(.*)"', header)[0]

    def export_sources(self) -> None:
        for pattern in "CMakeLists.txt", "LICENSE", "cmake/*", "include/*", "src/*":
            copy(self, pattern, self._checkout, self.export_sources_folder,
                 excludes=("build/*", ".*"))

    def validate_build(self) -> None:
        if self.settings.compiler == "msvc":
            raise ConanInvalidConfiguration(
                "hotloop's source needs GCC or Clang. Build it with a clang-cl profile; "
                "programs built with MSVC can link the result.")

    def layout(self) -> None:
        cmake_layout(self)

    def generate(self) -> None:
        toolchain = CMakeToolchain(self)
        # The recipe requires nothing, so nothing may come from the host: hotloop's own probe finds
        # what cpu_features would, and the command would take utf8proc.
        toolchain.cache_variables["HOTLOOP_CPU_FEATURES"] = False
        toolchain.cache_variables["HOTLOOP_BUILD_CLI"] = False
        toolchain.cache_variables["BUILD_TESTING"] = False
        toolchain.cache_variables["HOTLOOP_BACKENDS"] = str(self.options.backends)
        toolchain.generate()

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install()
        copy(self, "LICENSE", self.source_folder, os.path.join(self.package_folder, "licenses"))
        for generated_by_conan in "lib/cmake", "lib/pkgconfig", "share":
            rmdir(self, os.path.join(self.package_folder, generated_by_conan))

    def package_info(self) -> None:
        self.cpp_info.libs = ["hotloop"]
        if self.options.shared and self.settings.os == "Windows":
            self.cpp_info.defines = ["HOTLOOP_DLL"]
