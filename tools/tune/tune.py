"""Races hotloop's loops on this core, and prints its line for tunings.h."""
import argparse
import os
import shlex
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from candidates import (LONG_BANDS, SHORT_BANDS, batches_for, candidate_name, candidates,
                        copies_for, has_instruction, loops_for)
from choice import WORTH_A_CHANGE, Speeds, Table, best_ladder, reason_to_change, worst_uncached
from timing import Case, Library, Timer
from tunings import (COLUMNS, KIB, MIB, ROOT, InstructionSet, Ladder, Tuning, expand, ladder_text,
                     line_of, loop_at, read_set, read_tunings, size_text)

LOOPS_MAX = 7  # in a ladder
BATCH = 56  # blocks, as in timer.c
L2_POOL, L3_POOL, MEMORY_POOL = 256 * KIB, 8 * MIB, 256 * MIB
VENDORS = {"x86": dict(enumerate("OTHER_VENDOR INTEL INTEL_SMALL AMD HYGON ZHAOXIN".split())),
           "arm64": {0x41: "ARM", 0x51: "QUALCOMM"}}


class Races:
    """What is raced for one tuning, and then what came of it."""

    def __init__(self, full_name: str, shipped: Tuning, offers: InstructionSet, is_trial: bool):
        self.full_name, self.shipped, self.offers = full_name, shipped, offers
        self.shrink = 64 if is_trial else 1
        self.columns = COLUMNS[:len(shipped.ladders)]
        self.results: dict[Case, dict[str, float]] = {}

    def candidate(self, index: int) -> str:
        return f"{self.full_name.split('/')[0]}/{candidate_name(index)}"

    def bands(self, column: str) -> list[int]:
        short = SHORT_BANDS if has_instruction(self.offers, column) else ()
        return [band for band in short + LONG_BANDS if band * self.shrink <= MIB]

    def cases(self, column: str, band: int) -> tuple[list[Case], list[Case]]:
        """In cache and out of it, on the band's first size and on a ragged one further in."""
        cached: list[Case] = []
        uncached: list[Case] = []
        end = min([2 * band, *(later for later in SHORT_BANDS + LONG_BANDS if later > band)])
        for size in band, band + (end - band) * 5 // 8 + 8:
            cached += [Case(job, column, size, size, "sequence", 512 * KIB // self.shrink)
                       for job in ("chained", "independent")]
            for order in "sequence", "random":
                for cases, pool, run in ((cached, L2_POOL, MIB), (uncached, L3_POOL, L3_POOL),
                                         (uncached, MEMORY_POOL, 4 * MIB)):
                    pool = max(size, pool // self.shrink)
                    cases.append(Case("independent", column, size, pool, order, run // self.shrink))
        return cached, uncached

    def field(self, column: str, band: int) -> dict[str, str]:
        """The tuning that runs each loop. The plain one is first wherever there is a floor."""
        return {loop.name: self.candidate(index)
                for index, loop in enumerate(loops_for(self.offers, column))
                if loop.least <= band < loop.end}

    def shape_cases(self, job: str) -> list[Case]:
        sizes = ([BATCH * size for size in (32, 64, 100, 256, 512)] if job == "batch"
                 else [KIB, 4 * KIB, 10000, 64 * KIB, MIB // self.shrink])
        return [Case(job, "CRC-32C", size, size, "sequence", MIB // self.shrink) for size in sizes]

    def shapes(self, job: str) -> dict[str, str]:
        shapes = batches_for(self.offers) if job == "batch" else copies_for(self.offers)
        return {shape: self.candidate(index) for index, shape in enumerate(shapes)}

    def run(self, timer: Timer, seconds: float) -> None:
        fields = {case: [*self.field(column, band).values(), self.full_name]
                  for column in self.columns for band in self.bands(column)
                  for cases in self.cases(column, band) for case in cases}
        for job in "batch", "copy":
            fields |= {case: list(self.shapes(job).values()) for case in self.shape_cases(job)}
        self.results = timer.race(fields, seconds)

    def speeds(self, column: str, band: int, tuning: str) -> Speeds:
        cached, uncached = ([self.results[case][tuning] for case in cases]
                            for cases in self.cases(column, band))
        # At some ragged sizes a CPU's own prefetcher fails one loop or another, as if at random. So
        # that size counts only in a mean with the first.
        first, ragged = uncached[:len(uncached) // 2], uncached[len(uncached) // 2:]
        return Speeds(cached, first + [geometric_mean(pair) for pair in zip(first, ragged)])

    def table(self, column: str) -> Table:
        return {band: {loop: self.speeds(column, band, tuning)
                       for loop, tuning in self.field(column, band).items()}
                for band in self.bands(column)}


def settle_shape(races: Races, job: str, shipped: str) -> str:
    speeds = {shape: geometric_mean(races.results[case][tuning] for case in races.shape_cases(job))
              for shape, tuning in races.shapes(job).items()}
    best = max(speeds, key=speeds.__getitem__)
    gain = speeds[best] / speeds[shipped]
    if gain < WORTH_A_CHANGE:
        print(f"{job}: {shipped} stays")
        return shipped
    print(f"{job}: {shipped} would become {best}, which is {gain - 1:.0%} faster")
    return best


def settle_ladder(races: Races, column: str, shipped: Ladder) -> Ladder:
    table = races.table(column)
    # The first loop has no size. With an instruction it is the chain, which takes the shortest.
    needs_chain = has_instruction(races.offers, column)
    steps = best_ladder(table, LOOPS_MAX - needs_chain)
    first = "chain" if needs_chain else steps[0][1]
    best = ((0, first), *(steps[1:] if steps[0][1] == first else steps))
    old = {band: races.speeds(column, band, races.full_name) for band in table}
    new = {band: loops[loop_at(best, band)] for band, loops in table.items()}
    reason = reason_to_change(table, old, new) if best != shipped else ""
    verdict = f"would change, as {reason}" if reason else "stays"
    print(f"\n{column}: {ladder_text(shipped)} {verdict}")
    print(f"  {'from':>8}  {'shipped':<19}cached  worst   {'quickest today':<19}cached  worst")
    for band, loops in table.items():
        cells = [f"{loop_at(ladder, band):<19}{geometric_mean(speeds[band].cached):6.2f} "
                 f"{worst_uncached(band, speeds[band], loops):6.2f}"
                 for ladder, speeds in ((shipped, old), (best, new))]
        print(f"  {size_text(band):>8}  {'   '.join(cells)}")
    return best if reason else shipped


def print_report(races: Races, architecture: str, cpu_id: int) -> Tuning:
    shipped = races.shipped
    print(f"Raced for {races.full_name}. A figure is a speed over the plain loop's: the mean from\n"
          "L1 and L2, and the worst from L3 and memory, which the floor applies to.\n")
    tuned = shipped._replace(
        basis="MEASURED", batch=settle_shape(races, "batch", shipped.batch),
        copy=settle_shape(races, "copy", shipped.copy),
        ladders=tuple(settle_ladder(races, column, ladder)
                      for column, ladder in zip(races.columns, shipped.ladders)))
    vendor = VENDORS[architecture].get(cpu_id >> 16, f"{cpu_id >> 16:#x}")
    number = f"{cpu_id & 0xffff:#06x}"
    print(f"\nShipped, in src/{architecture}/tunings.h:\n{line_of(shipped)}\n"
          f"This core:\n{line_of(tuned)}")
    if tuned == shipped:
        print("Nothing would change.")
    else:
        print("If other cores share that name, give this line a new one, and put in cpus.inc:\n"
              f"CPU({vendor}, {number}, {number}, <name>)")
    return tuned


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/tune", description=__doc__,
        epilog="CC names the compiler, and EMULATOR what runs its programs, if anything must.")
    parser.add_argument("tuning", nargs="?", metavar="BACKEND/TUNING",
                        help="start from this one, and keep to its instruction set")
    parser.add_argument("--seconds", type=float, default=240, help="how long to race (240)")
    parser.add_argument("--trial", action="store_true",
                        help="only see that it runs: one pass on little data, which means nothing")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    compiler = tuple(shlex.split(os.environ.get("CC", "cc")))
    emulator = shlex.split(os.environ.get("EMULATOR", ""))
    architecture = expand(compiler, ROOT / "src/target.h", ["ARCHITECTURE"])["ARCHITECTURE"][1:-1]
    if architecture not in VENDORS:
        sys.exit(f"tune: only x86 and Arm64 have tunings, and this target is {architecture}")
    tunings = read_tunings(architecture)
    with tempfile.TemporaryDirectory() as folder:
        library = Library(compiler, architecture, Path(folder))
        full_name = arguments.tuning
        if full_name is None:
            timer = Timer([*emulator, str(library.build_timer())])
            timer.close()
            full_name = timer.tuning
        shipped = tunings.get(full_name.partition("/")[2]) or sys.exit(
            f"tune: {full_name} is not in src/{architecture}/tunings.h")
        offers = read_set(compiler, architecture, shipped.instruction_set)
        library.add_tunings(candidates(shipped, offers))
        timer = Timer([*emulator, str(library.build_timer())])
        races = Races(full_name, shipped, offers, arguments.trial)
        races.run(timer, 0 if arguments.trial else arguments.seconds)
        timer.close()
        tuned = print_report(races, architecture, timer.cpu_id)
        library.check(offers.source, tuned._replace(name="this_core"))


if __name__ == "__main__":
    try:
        main()
    except FileNotFoundError as missing:
        sys.exit(f"tune: it needs {missing.filename}")
