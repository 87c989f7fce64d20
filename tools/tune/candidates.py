"""The loops and shapes that an instruction set can race, and the sizes that each takes."""
from typing import NamedTuple

from tunings import (COLUMNS, KIB, MIB, InstructionSet, Ladder, Tuning, batch_shapes,
                     fused_shapes)

CHAIN_MAX, TUNED_MIN, STRIDE_MAX = 64, KIB, 512  # as in src/kernels
NO_END = 1 << 31

# A ladder may change its loop at these sizes. Each starts a band, which ends at the next.
SHORT_BANDS = (CHAIN_MAX + 1, 257, 512)
LONG_BANDS = (KIB, 1536, 2 * KIB, 4 * KIB, 8 * KIB, 16 * KIB, 32 * KIB, 64 * KIB, 256 * KIB, MIB)


class Loop(NamedTuple):
    name: str
    least: int
    end: int = NO_END


def has_instruction(offers: InstructionSet, column: str) -> bool:
    return column == "CRC-32C" or (column == "CRC-32" and offers.knows_crc32)


def fitting_shapes(offers: InstructionSet) -> list[str]:
    return [name for name, shape in fused_shapes().items() if offers.has_multiplier and
            shape.units * (shape.wides * offers.wide_bytes + 8 * shape.words) <= STRIDE_MAX]


def with_readings(name: str, least: int, several_streams: str) -> list[Loop]:
    return [Loop(name, least), Loop(f"{name}_ahead", max(least, KIB)),
            Loop(several_streams, 16 * KIB)]


def instruction_loops(offers: InstructionSet) -> list[Loop]:
    loops = [Loop(name, CHAIN_MAX + 1) for name in ("streams", "half_streams", "tables")]
    loops.append(Loop("chain", CHAIN_MAX + 1, KIB))
    if offers.has_multiplier:
        loops = with_readings("fold", 257, "quarters") + loops
        loops += [Loop(f"weigh{run}", CHAIN_MAX + 1, KIB)
                  for run in ("", "_s1", "_s2", "_s3", "_s4")]
    for shape in fitting_shapes(offers):
        loops += with_readings(shape, STRIDE_MAX, f"{shape}_quarters")
    return loops


def loops_for(offers: InstructionSet, column: str) -> list[Loop]:
    """The first is the plain one, which the floor is measured against."""
    if has_instruction(offers, column):
        return instruction_loops(offers)
    loops = with_readings("fold", TUNED_MIN, "quarters")
    if not offers.shorteners or column == COLUMNS[-1]:
        return loops
    is_crc32, is_periodic = column.startswith("CRC-32"), column == "CRC-8/SMBUS"
    is_folded = offers.ring_registers >= (16 if is_crc32 else 32) and not is_periodic
    chunk_bytes = offers.chunk_bytes if is_folded else 16 if offers.shorteners == "baseline" else 32
    # A round and a remainder.
    least = 64 * chunk_bytes if is_crc32 else 40 * chunk_bytes if is_folded else TUNED_MIN
    plain, ahead, strips = with_readings("network", least, "network_strips")
    if is_periodic:
        return [*loops, plain, strips]
    prefetching = [] if chunk_bytes == 16 else [ahead, strips] if chunk_bytes == 32 else [ahead]
    mixed = [Loop("network_mixed", least)] if is_crc32 and offers.ring_registers == 32 else []
    return [*loops, plain, *prefetching, *mixed]


def ladder_for(loop: Loop, starts_with_chain: bool) -> Ladder:
    """One that takes the loop wherever it can."""
    if not starts_with_chain:
        return ((0, loop.name),) if loop.least <= TUNED_MIN else (
            (0, "fold"), (loop.least, loop.name))
    steps = ((0, "chain"), (loop.least, loop.name))
    return steps if loop.end == NO_END else (*steps, (loop.end, "streams"))


def batches_for(offers: InstructionSet) -> list[str]:
    return [shape for shape in batch_shapes() if offers.has_multiplier or shape.endswith("w0")]


def copies_for(offers: InstructionSet) -> list[str]:
    return ["turns", *fitting_shapes(offers)]


def candidate_name(index: int) -> str:
    return f"candidate{index}"


def candidates(shipped: Tuning, offers: InstructionSet) -> list[Tuning]:
    """The nth has the nth choice of every column, since the columns don't depend on each other."""
    columns = [[ladder_for(loop, has_instruction(offers, column))
                for loop in loops_for(offers, column)]
               for column in COLUMNS[:len(shipped.ladders)]]
    batches, copies = batches_for(offers), copies_for(offers)
    return [shipped._replace(name=candidate_name(index), batch=batches[index % len(batches)],
                             copy=copies[index % len(copies)],
                             ladders=tuple(choices[index % len(choices)] for choices in columns))
            for index in range(max(len(batches), len(copies), *map(len, columns)))]
