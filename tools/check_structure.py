"""check_structure.py BUILD: the code is as docs/internals.md says, and no link is broken.

BUILD has the objects of the library and the command, one for each source file. scripts/lint runs
this from the top of the checkout.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

Faults = Iterator[str]

TRACKED = subprocess.check_output(
    ["git", "ls-files", "-co", "--exclude-standard"], text=True).splitlines()
ARCHITECTURES = "|".join(path.parent.name for path in Path("src").glob("*/cpu.h"))

# Each may include itself and those before it.
LIBRARY_LAYERS = [
    r"compiler\.h",
    rf"({ARCHITECTURES})/cpu\.h",
    r"(target|text|hwcaps)\.h",
    r"constants/.*",
    r"(backend|active_row)\.h",
    r"kernels/.*",
    rf"(generic|{ARCHITECTURES})/.*\.h",
    r"architecture\.h",
    rf"(generic|{ARCHITECTURES})/.*\.c",
    r"(choose|resolver|long_kernels)\.[ch]",
    r"api/.*",
]
COMMAND_LAYERS = [f"{folder}/.*" for folder in
                  "base os output crc read formats lists commands".split()]

# In the files of the first pattern, the second is found only in those of the third.
CONFINED = [
    ("src/.*", r"__clang|__GNUC|_MSC_VER", r"src/compiler\.h|src/\w+/cpu\.h"),
    ("src/.*", r"__attribute__|__builtin_|__asm__|__x86_64__|__i386__|__AARCH64|__ARM_|__SSE",
     rf"src/({ARCHITECTURES})/.*|src/(compiler|target|architecture|kernels/plain/chunk_xor)\.h"),
    ("src/.*", r"#include <(?!hotloop/|std(bool|def|int|atomic)\.h)",
     rf"src/({ARCHITECTURES})/.*|src/hwcaps\.h|src/resolver\.c"),
    ("cli/.*", r"#include <(sys/|unistd|fcntl|dirent|signal|iconv|windows|io\.h)", "cli/os/.*"),
    ("cli/.*", r"\b(fopen|freopen|tmpfile|rename|remove|system|popen) *\(", "cli/os/.*"),
    ("cli/.*", r"_WIN32|__linux__|__APPLE__", r"cli/os/.*|cli/base/paths\.c"),
    ("cli/.*", r"\b(pthread_\w+|nanosleep) *\(", r"cli/output/report\.c|cli/read/pool\.c"),
    ("cli/.*", r"\b(v?f?printf|f?puts|putchar|fwrite|perror|_?[eE]xit) *\(",
     r"cli/(commands|output)/.*|cli/base/memory\.c"),
    ("cli/.*", r"getopt", "cli/commands/.*"),
    ("cli/(crc|formats)/.*", r'#include "(os|output|read)/', ""),
    ("(cli|compat|contrib|bindings)/.*", r'#include "[./]*src/', ""),
]

MAY_HAVE_STATE = ["src/resolver.c", "cli/base/memory.c", "cli/output/report.c"]


def c_files(pattern: str) -> list[str]:
    return [path for path in TRACKED
            if re.fullmatch(pattern, path) and path.endswith((".c", ".h"))]


def includes(top: str) -> Iterator[tuple[str, str]]:
    """Each file and what it includes, or names for a template to include, both from `top`."""
    for path in c_files(f"{top}/.*"):
        for header in re.findall(r'^ *# *(?:include|define \w+_PRIMITIVES) +"(.*)"',
                                 Path(path).read_text(), re.MULTILINE):
            yield path.removeprefix(f"{top}/"), header


def check_layers(top: str, layers: list[str]) -> Faults:
    def layer_of(path: str) -> int:
        return next((at for at, layer in enumerate(layers) if re.fullmatch(layer, path)), -1)

    for path in c_files(f"{top}/.*"):
        if layer_of(path.removeprefix(f"{top}/")) < 0:
            yield f"{path} is in no layer"
    for path, header in includes(top):
        if not 0 <= layer_of(header) <= layer_of(path):
            yield f"{top}/{path} includes {header}, of a later layer"


def check_neighbours() -> Faults:
    for path, header in includes("src"):
        folders = {name.split("/")[0] for name in (path, header)}
        if len(folders & set(ARCHITECTURES.split("|"))) > 1 and header != "arm64/chunk_scan.h":
            yield f"src/{path} includes {header}, of another architecture"
    for path, header in includes("cli"):
        folder = header.split("/")[0]
        if not path.startswith(f"{folder}/") and header != f"{folder}/{folder}.h":
            yield f"cli/{path} includes {header}, which is private to its folder"


def check_confined() -> Faults:
    for files, pattern, allowed in CONFINED:
        for path in c_files(files):
            code = re.sub(r"/\*.*?\*/", "", Path(path).read_text(), flags=re.DOTALL)
            found = re.search(pattern, code)
            if found and not re.fullmatch(allowed, path):
                yield f"{path} has {found[0]}"


def check_state(build: Path) -> Faults:
    """.data.rel.ro holds constants with addresses in them."""
    writable = re.compile(r"\s\.(t?bss|tdata|data(?!\.rel\.ro))\S*\s+0*[1-9a-f]")
    sources = {f"src/{path.relative_to(root).with_suffix('')}": path
               for root in build.glob("CMakeFiles/hotloop.dir/src") for path in root.rglob("*.o")}
    sources |= {f"cli/{path.relative_to(root).with_suffix('')}": path
                for root in build.glob("cli/CMakeFiles/*.dir") for path in root.rglob("*.o")}
    found = [source for source, path in sources.items() if source in TRACKED and
             writable.search(subprocess.check_output(["objdump", "-h", path], text=True))]
    if sorted(found) != sorted(MAY_HAVE_STATE):
        yield f"the files with mutable static state are {found}"


def anchors_of(page: Path) -> list[str]:
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def check_docs() -> Faults:
    tops = "|".join({path.split("/")[0] for path in TRACKED if "/" in path})
    for page in (Path(path) for path in TRACKED if path.endswith(".md")):
        text = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)
        for link, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / link if link else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                yield f"{page} links to {link}#{anchor}"
        for path in re.findall(rf"`((?:{tops})/[\w./-]+)[` ]", text):
            if not Path(path).exists() and page.name in ("internals.md", "CONTRIBUTING.md"):
                yield f"{page} names {path}"


def main() -> None:
    faults = [*check_layers("src", LIBRARY_LAYERS), *check_layers("cli", COMMAND_LAYERS),
              *check_neighbours(), *check_confined(), *check_state(Path(sys.argv[1])),
              *check_docs()]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
