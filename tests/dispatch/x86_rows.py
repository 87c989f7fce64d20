"""x86_rows.py PROGRAM COMPILER: each CPU of x86_cpus.txt gets the tuning that is best for it.

PROGRAM is built from x86_rows.c. This prints what each can reach, and holds the figures of
docs/platforms.md to that.
"""
import re
import subprocess
import sys
from typing import NamedTuple

from tunings import COLUMNS, ROOT, read_tunings
from x86_model import CRC32, CRC32C, Timings, limit, reach

PROGRAM, COMPILER = sys.argv[1:]
TUNINGS = read_tunings("x86")

# A modelled tuning reaches this share of what the ports allow, for CRC-32C and for CRC-32, and no
# other modelled one beats it. Those that can't are listed, by their reason.
SHARE = (0.85, 0.85)
LOWER_SHARES = {
    # The limit is a network's, which is no loop for CRC-32C: it loses on short or uncached inputs.
    "zen1": (0.7, 0.85), "zen2": (0.65, 0.85), "excavator": (0.8, 0.85),
    # On 512 bits, fusion and networks have lost from memory on measured cores.
    "rocket_lake": (0.65, 0.5), "sapphire_rapids": (0.8, 0.85),
    # These look too few instructions ahead to fuse. The second has ternary logic only on 512 bits.
    "silvermont": (0.8, 0.85), "knights_landing": (0.5, 0.3),
    # Only its folding is known.
    "hygon_4g": (0.7, 0.85),
}

# On these, 512-bit code lowers the clock, for the caller too. So it counts as missing.
HELD_TO_256_BITS = ("Skylake-SP", "Cascade Lake", "Ice Lake-SP", "Tiger Lake")
SMALL_INTEL_CORES = ("Silvermont", "Goldmont", "Goldmont Plus", "Tremont", "N100",
                     "Knights Landing")

# Models that no table has: a known CPU's words under another vendor or signature.
LATER = [("Turin", "AuthenticAMD", "b50f00"), ("Turin", "AuthenticAMD", "c00f00"),
         ("Zen 4", "AuthenticAMD", "af0ff0"), ("Zen 2", "AuthenticAMD", "8a0f00"),
         ("Arrow Lake", "GenuineIntel", "c06c0"), ("Arrow Lake", "GenuineIntel", "300f10"),
         ("Granite Rapids", "GenuineIntel", "400f10"), ("Granite Rapids", "GenuineIntel", "f06e0"),
         ("N100", "GenuineIntel", "f06d0"), ("Hygon Dhyana", "HygonGenuine", "900f21"),
         ("Zhaoxin KX-6000", "  Shanghai  ", "507b0"),
         ("Westmere", "GenuineIntel", "f61"),
         ("N100", "Unheard-of!!", "b00f21"), ("Hygon C86-4G", "HygonGenuine", "910f80"),
         ("Zen 3", "AuthenticAMD", "a50f00"), ("Zen 4", "AuthenticAMD", "a60f12"),
         ("Arrow Lake", "GenuineIntel", "b06d1")]


class Cpu(NamedTuple):
    words: list[str]
    timings: Timings
    tuning: str


def read_timings(name: str, words: str, times: list[str]) -> Timings:
    def by_width(widths: tuple[int, ...], times: list[str]) -> dict[int, float]:
        return {width: float(time) for width, time in zip(widths, times) if time != "-"}

    multiply = by_width((16, 32, 64), times[2:])
    shares_a_port = words.startswith("GenuineIntel") and name not in SMALL_INTEL_CORES
    return Timings(by_width((4, 8), times), multiply, by_width((16, 32, 64), times[5:]),
                   latency=1 + float(times[8].replace("-", "0")),
                   widest=32 if name in HELD_TO_256_BITS else 64,
                   carry=min(1, multiply.get(16, 1)) if shares_a_port else 0)


def read_cpus() -> dict[str, Cpu]:
    cpus = {}
    for line in (ROOT / "tests/dispatch/x86_cpus.txt").read_text().splitlines():
        if not line.startswith("#"):
            name, words, timings, tuning = (field.strip() for field in line.split("|"))
            rates = read_timings(name, words, timings.split())
            cpus[name] = Cpu(words.split(), rates, tuning)
    return cpus


def tunings_for(words: list[str]) -> list[str]:
    """The one that is chosen, and then every other that could run."""
    return subprocess.check_output([PROGRAM, *words], text=True).split()[:-1]  # less slice4


def reach_of(name: str, cpu: Cpu, crc: int) -> float:
    """What its tuning reaches, which must be close to the limit and to any other tuning."""
    chosen, *others = (TUNINGS[full.split("/")[1]] for full in tunings_for(cpu.words))
    ours, allowed = reach(COMPILER, chosen, crc, cpu.timings), limit(crc, cpu.timings)
    assert ours <= allowed, f"{name} passes its limit"
    if chosen.basis != "MODELLED":
        return ours
    share = LOWER_SHARES.get(chosen.name, SHARE)[crc]
    assert ours >= share * allowed, f"{name} has {ours:.1f} of {allowed:.1f} on {COLUMNS[crc]}"
    for other in others if share == SHARE[crc] else ():
        if other.basis == "MODELLED" and not (
                name in HELD_TO_256_BITS and other.instruction_set.startswith("vpclmul512")):
            speed = reach(COMPILER, other, crc, cpu.timings)
            assert speed <= 1.02 * ours, f"{name} is faster with {other.name} on {COLUMNS[crc]}"
    return ours


def figure(speed: float) -> str:
    return f"{speed:.{1 if speed < 10 else 0}f}"


def check_choices(cpus: dict[str, Cpu]) -> None:
    for name, cpu in cpus.items():
        assert tunings_for(cpu.words)[0] == cpu.tuning, f"{name} gets {tunings_for(cpu.words)[0]}"
    for name, vendor, signature in LATER:
        chosen = tunings_for([vendor, signature, *cpus[name].words[2:]])[0]
        assert chosen == cpus[name].tuning, f"{vendor} {signature} gets {chosen}, unlike {name}"
    on_a_small_core = [*cpus["Arrow Lake"].words[:-1], "20000003"]
    assert tunings_for(on_a_small_core)[0] == cpus["Arrow Lake"].tuning, "it follows small cores"


def main() -> None:
    cpus = read_cpus()
    check_choices(cpus)
    print("| CPU | Tuning | CRC-32C | CRC-32 |\n|---|---|--:|--:|")
    for name, cpu in cpus.items():
        cells = (f"{figure(reach_of(name, cpu, crc))} of {figure(limit(crc, cpu.timings))}"
                 for crc in (CRC32C, CRC32))
        print(f"| {name} | `{cpu.tuning}` | {' | '.join(cells)} |")

    page = (ROOT / "docs/platforms.md").read_text()
    documented = re.findall(r"^\| (?:Intel|AMD|Zhaoxin).*? \| (.*?) \| .* \| (.*) \|$", page, re.M)
    assert documented, "docs/platforms.md has no figures"
    for name, shown in documented:
        modelled = figure(reach_of(name, cpus[name], CRC32C))
        assert shown == modelled, f"docs/platforms.md has {shown} for {name}, not {modelled}"


if __name__ == "__main__":
    main()
