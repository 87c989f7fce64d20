"""Builds the library with more tunings, and times them with timer.c."""
import os
import random
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tunings import INCLUDES, ROOT, Tuning, line_of


class Case(NamedTuple):
    """The first words of a request to timer.c."""

    job: str
    model: str
    size: int
    pool: int
    order: str
    bytes_a_run: int


def run_or_exit(command: Sequence[str]) -> None:
    if subprocess.run(command).returncode != 0:
        sys.exit(f"tune: this failed: {' '.join(command)}")


class Library:
    def __init__(self, compiler: Sequence[str], architecture: str, folder: Path) -> None:
        self.architecture, self.folder = architecture, folder
        self.compile = [*compiler, "-std=c11", "-O3", "-D_GNU_SOURCE", f"-iquote{folder}",
                        *INCLUDES]
        (folder / architecture).mkdir(parents=True, exist_ok=True)

    def add_tunings(self, tunings: Sequence[Tuning]) -> None:
        """Writes a tunings.h that has these too, which the compiler finds first."""
        name = Path(self.architecture, "tunings.h")
        start = "#define EACH_TUNING(TUNING, x) \\\n"
        lines = "".join(f"{line_of(tuning)}\n" for tuning in tunings)
        (self.folder / name).write_text(
            (ROOT / "src" / name).read_text().replace(start, start + lines))

    def build_timer(self) -> Path:
        sources = [path for folder in ("", "api", "constants", "generic", self.architecture)
                   for path in (ROOT / "src" / folder).glob("*.c")]
        sources.append(Path(__file__).with_name("timer.c"))
        objects = [str(self.folder / f"{path.parent.name}-{path.stem}.o") for path in sources]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(run_or_exit, ([*self.compile, "-c", str(source), "-o", output]
                                        for source, output in zip(sources, objects))))
        run_or_exit([*self.compile, *objects, "-o", str(self.folder / "timer")])
        return self.folder / "timer"

    def check(self, source: Path, tuning: Tuning) -> None:
        self.add_tunings([tuning])
        run_or_exit([*self.compile, "-fsyntax-only", str(source)])


class Timer:
    def __init__(self, command: Sequence[str]) -> None:
        self.process = subprocess.Popen(command, text=True, stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        self.tuning, cpu_id = self.read_words()
        self.cpu_id = int(cpu_id, 16)

    def read_words(self) -> list[str]:
        assert self.process.stdout is not None
        return self.process.stdout.readline().split() or sys.exit("tune: the timer has stopped")

    def close(self) -> None:
        self.process.communicate()

    def time_once(self, case: Case, tunings: Sequence[str]) -> dict[str, float]:
        in_turn = random.sample(tunings, len(tunings))
        print(*case, *in_turn, file=self.process.stdin, flush=True)
        return dict(zip(in_turn, map(float, self.read_words())))

    def race(self, fields: dict[Case, list[str]], seconds: float) -> dict[Case, dict[str, float]]:
        """Each tuning's speed over that of the first in its field: the median of as many passes
        over all cases as there is time for, so that a busy spell spoils few samples of each."""
        passes: list[dict[Case, dict[str, float]]] = []
        end = time.monotonic() + seconds
        while not passes or time.monotonic() < end:
            passes.append({case: self.time_once(case, field) for case, field in fields.items()})
        print(f"tune: {len(passes)} passes over {len(fields)} cases", file=sys.stderr)
        return {case: {name: median(one[case][name] / one[case][field[0]] for one in passes)
                       for name in field} for case, field in fields.items()}
