"""Threads that share objects, which without the GIL run at the same time, and subinterpreters."""
import concurrent.futures
import contextlib
import gc
import importlib.util
import random
import threading
import unittest
import weakref

import hotloop

THREADS = 4


def in_threads(job):
    barrier = threading.Barrier(THREADS)
    with concurrent.futures.ThreadPoolExecutor(THREADS) as pool:
        list(pool.map(lambda number: (barrier.wait(), job(number)), range(THREADS)))


class Parallel(unittest.TestCase):
    def test_a_shared_object_loses_no_update(self):
        """All pieces repeat one unit, so their order doesn't matter. Some are long, some short."""
        unit, crc = random.Random(3).randbytes(1000), hotloop.new("crc64xz")
        pieces = [unit, unit * 30, unit, unit * 200] * 100

        def update(_):
            for piece in pieces:
                crc.update(piece)
                seen.update((crc.value, crc.copy().value, int(crc.hexdigest(), 16)))

        seen, prefixes = set(), [0]
        in_threads(update)
        for _ in range(THREADS * 232 * 100):
            prefixes.append(hotloop.crc64xz(unit, prefixes[-1]))
        self.assertEqual(crc.value, prefixes[-1])
        self.assertLessEqual(seen, set(prefixes))

    def test_models_are_made_and_used_while_the_recent_ones_are_dropped(self):
        def make(number):
            for at in range(3000):
                init = (at + 7 * number) % 300
                model = hotloop.Model(width=32, poly=0x1edc6f41, init=init, refin=True,
                                      refout=True, xorout=0)
                self.assertEqual(model(b""), int(f"{init:032b}"[::-1], 2))
                self.assertEqual(hotloop.new("crc32c", b"123456789").value, 0xe3069283)

        in_threads(make)

    def test_a_list_of_rows_changes_while_it_is_read(self):
        model, rows = hotloop.Model("modbus"), [bytes(5000) for _ in range(300)]

        def read_or_change(number):
            for at in range(300):
                if number % 2:
                    rows[:] = [(bytes, bytearray)[at % 2](5000) for _ in range(299 + at % 2)]
                else:
                    with contextlib.suppress(RuntimeError):
                        self.assertEqual(set(model.each(rows)), {model(bytes(5000))})

        in_threads(read_or_change)

    @unittest.skipUnless(hasattr(concurrent.futures, "InterpreterPoolExecutor"), "it needs 3.14")
    def test_isolated_subinterpreters(self):
        job = """if True:
            import hotloop
            hotloop.accelerate.zipfile()
            for _ in range(20):
                for name in hotloop.models:
                    crc = hotloop.new(name, b"123456789").value
                    assert list(hotloop.Model(name).each([b"123456789"])) == [crc]
            assert hotloop.crc32c(b"123456789") == 0xe3069283"""
        with concurrent.futures.InterpreterPoolExecutor(THREADS) as pool:
            self.assertEqual(list(pool.map(exec, [job] * THREADS)), [None] * THREADS)

    def test_an_interpreters_module_is_freed_with_its_models(self):
        module = importlib.util.module_from_spec(hotloop._hotloop.__spec__)
        module.__spec__.loader.exec_module(module)
        self.assertEqual(module.Model("modbus")(b"123456789"), 0x4b37)
        reference = weakref.ref(module)
        del module
        gc.collect()
        self.assertIsNone(reference())
