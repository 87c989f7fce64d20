"""From the speeds of each loop to a ladder. Nothing here takes a time."""
import math
from statistics import geometric_mean
from typing import NamedTuple

from tunings import KIB, Ladder

# Less than these is noise: a gain in speed, and a shortfall from the floor.
WORTH_A_CHANGE, SLACK = 1.05, 0.02


class Speeds(NamedTuple):
    """A loop's speed on one band of sizes, in each case that was timed, over the plain loop's."""

    cached: list[float]
    uncached: list[float]


# For the size at which each band starts, the speeds of the loops that can take it.
Table = dict[int, dict[str, Speeds]]


def floor_at(band: int) -> float:
    """Under 1 KiB it only keeps off a cliff."""
    return 0.95 if band >= 16 * KIB else 0.9 if band >= KIB else 0.6


def worst_uncached(band: int, speeds: Speeds, others: dict[str, Speeds]) -> float:
    """Over plain folding. Where prefetching helps that, some peer does it too, so part of that
    gain is added to the bar. With these parts, what passes on Zen 5 keeps up with ISA-L."""
    part = 2 / 3 if band < 8 * KIB else 1 / 3
    gains = others["fold_ahead"].uncached if "fold_ahead" in others else [1] * len(speeds.uncached)
    return min(speed / max(1, math.pow(gain, part)) for speed, gain in zip(speeds.uncached, gains))


def merit(speeds: Speeds) -> float:
    """Speed in cache. That from further away only breaks a near tie."""
    return math.log(geometric_mean(speeds.cached)) + math.log(geometric_mean(speeds.uncached)) / 4


def eligible(band: int, loops: dict[str, Speeds]) -> list[str]:
    """Those that meet the floor, or else come about as close to it as any."""
    worst = {name: worst_uncached(band, speeds, loops) for name, speeds in loops.items()}
    bar = min(floor_at(band), max(worst.values()) - SLACK)
    return [name for name in loops if worst[name] >= bar]


def best_ladder(table: Table, most_loops: int) -> Ladder:
    """The one of most merit. Each step must gain more than noise does on a few bands, and a loop
    that has been left comes back only if that doubles the speed on two."""
    step_cost, return_cost, last_resort = 2 * math.log(WORTH_A_CHANGE), 2 * math.log(2), 100

    def cost(steps: Ladder, name: str) -> float:
        comes_back = any(loop == name for _, loop in steps)
        return step_cost + return_cost * comes_back

    # The best for each last loop and number of loops.
    ladders: dict[tuple[str, int], tuple[float, Ladder]] = {("", 0): (0, ())}
    for band, loops in table.items():
        allowed = eligible(band, loops)
        longer: dict[tuple[str, int], tuple[float, Ladder]] = {}
        for (last, _), (total, steps) in ladders.items():
            for name, speeds in loops.items():
                gain = merit(speeds) - (name not in allowed) * 2 * last_resort
                option = ((total + gain, steps) if name == last else
                          (total + gain - cost(steps, name), (*steps, (band, name))))
                key = name, len(option[1])
                if key[1] <= most_loops:
                    longer[key] = max(longer.get(key, option), option)
        ladders = longer
    return max(ladders.values())[1]


def reason_to_change(table: Table, shipped: dict[int, Speeds], best: dict[int, Speeds]) -> str:
    """Why the shipped ladder should give way, or "". Keeping it unless it clearly loses is what
    makes two runs agree."""
    for band, loops in table.items():
        old, new = (worst_uncached(band, speeds[band], loops) for speeds in (shipped, best))
        if old < min(floor_at(band), new) - SLACK:
            return "it misses the floor"
    gain = math.exp(sum(merit(best[band]) - merit(shipped[band]) for band in table) / len(table))
    return f"another is {gain - 1:.0%} faster" if gain >= WORTH_A_CHANGE else ""
