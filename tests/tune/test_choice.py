"""The tuner's choices from made-up speeds, and the rules that hold for every shipped line."""
import re
import unittest

from choice import Speeds, best_ladder, reason_to_change
from tunings import KIB, ROOT, line_of, read_tunings

BANDS = [KIB, 4 * KIB, 8 * KIB, 16 * KIB, 64 * KIB]
PLAIN = Speeds([1], [1, 1])


def table_of(**loops):
    """Each loop has a speed in cache, and its worst from memory in each band."""
    return {band: {"fold": PLAIN, **{name: Speeds([cached], [1, worst[at]])
                                     for name, (cached, worst) in loops.items()}}
            for at, band in enumerate(BANDS)}


def column(table, loop):
    return {band: loops[loop] for band, loops in table.items()}


class Choice(unittest.TestCase):
    def test_the_quickest_in_cache_that_meets_the_floor(self):
        table = table_of(quick=(2, [0.5, 0.5, 0.5, 0.93, 1]), steady=(1.5, [0.7, 0.93, 1, 1, 1]))
        self.assertEqual(best_ladder(table, 7),
                         ((KIB, "fold"), (4 * KIB, "steady"), (64 * KIB, "quick")))

    def test_a_ladder_keeps_to_its_length_and_the_floor(self):
        table = table_of(quick=(2, [0.5, 0.5, 0.5, 0.93, 1]), steady=(1.5, [0.7, 0.93, 1, 1, 1]))
        self.assertEqual(best_ladder(table, 2), ((KIB, "fold"), (4 * KIB, "steady")))

    def test_no_step_for_noise_and_no_loop_twice(self):
        self.assertEqual(len(best_ladder(table_of(same=(1.01, [0.5, 1, 1, 1, 1])), 7)), 1)
        self.assertEqual(best_ladder(table_of(network=(2, [0.5, 1, 0.5, 1, 1])), 7),
                         ((KIB, "fold"), (16 * KIB, "network")))

    def test_a_loop_comes_back_for_a_large_gain(self):
        table = table_of(network=(3, [1, 0.5, 1, 1, 1]))
        table[KIB]["fold"] = table[KIB]["fold"]._replace(uncached=[0.5])
        self.assertEqual(best_ladder(table, 7)[-1], (BANDS[2], "network"))

    def test_prefetching_raises_the_bar(self):
        table = table_of(fold_ahead=(0.9, [1, 1.5, 1.5, 1.5, 1.5]))
        self.assertEqual(best_ladder(table, 7)[-1], (4 * KIB, "fold_ahead"))

    def test_the_shipped_ladder_stays_unless_it_clearly_loses(self):
        table = table_of(close=(1.02, [1] * 5), far=(1.2, [1] * 5), cliff=(2, [1, 1, 1, 1, 0.6]))
        fold, close, far, cliff = (column(table, name) for name in table[KIB])
        self.assertEqual(reason_to_change(table, fold, close), "")
        self.assertEqual(reason_to_change(table, fold, far), "another is 20% faster")
        self.assertEqual(reason_to_change(table, cliff, fold), "it misses the floor")


class ShippedLines(unittest.TestCase):
    def each_tuning(self):
        for architecture in "x86", "arm64":
            text = (ROOT / "src" / architecture / "tunings.h").read_text()
            tunings = read_tunings(architecture)
            self.assertEqual(len(tunings), text.count("TUNING(x,"))
            yield from ((tuning, text, architecture) for tuning in tunings.values())

    def test_the_tuner_writes_a_line_as_it_stands(self):
        for tuning, text, _ in self.each_tuning():
            self.assertIn("".join(line_of(tuning).split()), "".join(text.split()))

    def test_some_cpu_gets_each(self):
        for tuning, _, architecture in self.each_tuning():
            cpus = (ROOT / "src" / architecture / "cpus.inc").read_text()
            self.assertRegex(cpus, rf"\b{tuning.name}[,)]")

    def test_no_cpu_depends_on_the_order_of_lines(self):
        for architecture in "x86", "arm64":
            tunings = read_tunings(architecture)
            text = (ROOT / "src" / architecture / "cpus.inc").read_text()
            lines = re.findall(r"^\w+\((\w+, 0x\w+, 0x\w+, |)(\w+)[,)]", text, re.MULTILINE)
            self.assertGreater(len(lines), len(tunings))
            claims = [(cpus, tunings[name].instruction_set) for cpus, name in lines]
            self.assertEqual([claim for claim in claims if claims.count(claim) > 1], [])

    def test_an_unmeasured_core_gets_no_trick_that_has_lost(self):
        for tuning, _, _ in self.each_tuning():
            self.assertIn(tuning.basis, ("MEASURED", "DERIVED", "MODELLED"))
            is_widest = tuning.instruction_set.startswith("vpclmul512")
            for at, ladder in enumerate(tuning.ladders if tuning.basis == "MODELLED" else ()):
                for _, loop in ladder:
                    self.assertNotRegex(loop, "ahead|strips|quarters", tuning.name)
                    if is_widest and at < 3:  # Zen 5 loses by fusion and CRC-32's network there
                        self.assertNotRegex(loop, "^v|network", tuning.name)


if __name__ == "__main__":
    unittest.main()
