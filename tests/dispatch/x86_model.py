"""Bytes a cycle on a long input, from a CPU's timings: what ports allow, and what a tuning reaches.

It is for cores that scripts/tune has not run on. Only the ports of crc32, the multiplier and the
XORs are counted, and how long each accumulator waits for its multiply.
"""
import math
from typing import NamedTuple

from tunings import MIB, Tuning, fused_shapes, loop_at, read_set

CRC32C, CRC32 = 0, 1  # their places among a tuning's ladders

# Instructions in a network's step, for each kind of register. SSE2 overwrites an operand, so there
# GCC 12 adds 1.4 copies to the 7 XORs.
SSE2_STEP, AVX2_STEP, MIXED_STEP, THREE_WAY_STEP = 8.4, 7, 5, 4


class Timings(NamedTuple):
    """Cycles from one instruction to the next, by operand bytes, for those that the CPU has."""

    crc: dict[int, float]
    multiply: dict[int, float]
    xor: dict[int, float]
    latency: float  # of a multiply and the XOR after it
    widest: int  # the most bytes that a register should have
    carry: float  # for which moving a run's result into a vector holds the multiplier's port


def folding(cpu: Timings, width: int) -> float:
    return width / (2 * cpu.multiply[width]) if width in cpu.multiply else 0


def network(cpu: Timings, width: int, step: float) -> float:
    cycles = cpu.xor.get(width, math.inf)
    if step == THREE_WAY_STEP:  # timed only at 512 bits, and at best twice as quick at 256
        cycles = max(cycles, cpu.xor.get(64, 0) / 2)
    return width / (step * cycles)


def reach(compiler: str, tuning: Tuning, crc: int, cpu: Timings) -> float:
    offers = read_set((compiler,), "x86", tuning.instruction_set)
    loop = loop_at(tuning.ladders[crc], MIB) if crc < len(tuning.ladders) else "tables"
    kind, width = loop.split("_")[0], offers.wide_bytes
    if kind == "tables":
        return network(cpu, 16, SSE2_STEP)
    if loop in ("streams", "half_streams"):  # three of them, with a latency of three cycles
        word = 8 if loop == "streams" else 4
        return word / max(cpu.crc[word], 1)
    if kind in ("fold", "quarters"):
        return min(folding(cpu, width), offers.fold_wides * width / cpu.latency)
    if kind == "network":
        if offers.ring_registers == 32:
            step = MIXED_STEP if loop == "network_mixed" else THREE_WAY_STEP
            return network(cpu, offers.chunk_bytes, step)
        is_sse2 = offers.shorteners == "baseline"
        return network(cpu, 16, SSE2_STEP) if is_sse2 else network(cpu, 32, AVX2_STEP)
    wides, words, units = fused_shapes()[kind]
    multiplying = 2 * wides * cpu.multiply.get(width, math.inf) + cpu.carry
    return (wides * width + 8 * words) / max(multiplying, words * cpu.crc[8], cpu.latency / units)


def limit(crc: int, cpu: Timings) -> float:
    """The better of the multiplier, with crc32 beside it for CRC-32C, and the XOR network."""
    widths = [width for width in (16, 32, 64) if width <= cpu.widest]
    direct = max(folding(cpu, width) for width in widths)
    if crc == CRC32C:
        direct += max(width / cycles for width, cycles in cpu.crc.items())
    step = THREE_WAY_STEP if crc == CRC32 and 64 in cpu.xor else AVX2_STEP
    return max(direct, *(network(cpu, width, step if width > 16 else SSE2_STEP)
                         for width in widths if width in cpu.xor))
