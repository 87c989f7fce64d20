"""Bytes a cycle on a long input, from a CPU's timings: what ports allow, and what kernels reach.

Only the ports of crc32, the multiplier and the XORs are counted. A loop's shape is read from its
source file, so the model follows any retuning.
"""
import functools
import math
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
CRC32C, CRC32 = "CRC32C", "CRC32"

# Instructions in a network's step, for each kind of register. SSE2 overwrites an operand, so there
# GCC 12 adds 1.4 copies to the 7 XORs.
SSE2_STEP, AVX2_STEP, THREE_WAY_STEP = 8.4, 7, 4


class Timings(NamedTuple):
    """Cycles from one instruction to the next, by operand bytes, for those that the CPU has."""

    crc: dict[int, float]
    multiply: dict[int, float]
    xor: dict[int, float]
    widest: int  # the most bytes that a register should have
    carry: float  # for which moving a run's result into a vector holds the multiplier's port


@functools.cache
def parameters(compiler: str, kernels: str) -> dict[str, str]:
    """The macros of the file that defines those kernels, with its NETWORKS expanded."""
    source = ROOT / "src" / ("generic" if kernels == "slice4" else "x86") / f"{kernels}.c"
    names = ("FUSES UNIT_WIDES RUN_WORDS WIDE_BYTES HAS_INSTRUCTION FOLDED_NETWORK "
             "SLOW_INSTRUCTION NETWORKS(USE)").split()
    asks = "".join(f'@"{name}" {name}\n' for name in names)
    text = subprocess.run(
        [compiler, "-E", "-P", f"-I{ROOT}/include", f"-I{ROOT}/src", "-"], check=True, text=True,
        input=f'#include "{source}"\n{asks}', stdout=subprocess.PIPE).stdout
    found = re.findall(r'^@"(.*?)" *(.*)$', text, re.MULTILINE)
    return {name: value for name, value in found if value != name}


def folding(cpu: Timings, width: int) -> float:
    return width / (2 * cpu.multiply[width]) if width in cpu.multiply else 0


def network(cpu: Timings, width: int, step: float) -> float:
    cycles = cpu.xor[width]
    if step == THREE_WAY_STEP:  # timed only at 512 bits, and at best twice as quick at 256
        cycles = max(cycles, cpu.xor.get(64, 0) / 2)
    return width / (step * cycles)


def reach(compiler: str, kernels: str, crc: str, cpu: Timings) -> float:
    file = parameters(compiler, kernels)
    width = int(file["WIDE_BYTES"])
    uses_instruction = crc == CRC32C and file["HAS_INSTRUCTION"] in ("1", "true")
    if uses_instruction and "SLOW_INSTRUCTION" not in file:
        word = cpu.crc[8]
        if file["FUSES"] in ("0", "false"):
            return 8 / max(word, 1)  # three streams, with a latency of three cycles
        wides, words = int(file["UNIT_WIDES"]), int(file["RUN_WORDS"])
        multiplying = 2 * wides * cpu.multiply.get(width, math.inf) + cpu.carry
        return (wides * width + 8 * words) / max(multiplying, words * word)
    if crc == CRC32 and "FOLDED_NETWORK" in file:
        is_three_way = file["FOLDED_NETWORK"] == "CRC32_THREE_WAY"
        return network(cpu, width, THREE_WAY_STEP if is_three_way else AVX2_STEP)
    xors = re.search(rf"USE\({crc}, (\w+)", file["NETWORKS(USE)"])
    if xors is None:
        return folding(cpu, width)
    lanes = {"baseline": (16, SSE2_STEP), "avx2": (32, AVX2_STEP), "ternary": (32, THREE_WAY_STEP)}
    return network(cpu, *lanes[xors[1]])


def limit(crc: str, cpu: Timings) -> float:
    """The better of the multiplier, with crc32 beside it for CRC-32C, and the XOR network."""
    widths = [width for width in (16, 32, 64) if width <= cpu.widest]
    direct = max(folding(cpu, width) for width in widths)
    if crc == CRC32C:
        direct += max(width / cycles for width, cycles in cpu.crc.items())
    step = THREE_WAY_STEP if crc == CRC32 and 64 in cpu.xor else AVX2_STEP
    return max(direct, *(network(cpu, width, step if width > 16 else SSE2_STEP)
                         for width in widths if width in cpu.xor))
