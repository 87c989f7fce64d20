"""Model.each, without NumPy."""
import array
import collections
import ctypes
import random
import unittest

import hotloop


class Lying(list):
    """As a list that another thread changes would."""

    def __len__(self):
        return 2


class Rows(unittest.TestCase):
    def test_a_table_gives_what_a_loop_gives(self):
        chance = random.Random(1)
        for model in map(hotloop.Model, hotloop.models):
            count, size = chance.randrange(1, 300), chance.choice([1, 8, 64, 100, 3000])
            data = chance.randbytes(count * size)
            rows = [data[at:at + size] for at in range(0, len(data), size)]
            table, expected = memoryview(data).cast("B", (count, size)), list(map(model, rows))
            self.assertEqual(model.each(table), array.array("Q", expected), model)
            self.assertEqual(list(model.each(table[::-1])), expected[::-1], model)
            self.assertEqual(list(model.each(table[::3], 1)), [model(row, 1) for row in rows[::3]])
            in_ctypes = (ctypes.c_uint8 * size * count).from_buffer_copy(data)
            self.assertEqual(list(model.each(rows=in_ctypes, crc=None)), expected, model)

    def test_a_sequence_gives_what_a_loop_gives(self):
        chance, model = random.Random(2), hotloop.Model("crc-24/ble")
        kinds = bytes, bytearray, memoryview, lambda data: array.array("B", data)
        for count in 0, 1, 127, 128, 129, 1000:
            for longest in 100, 20_000:
                rows = [chance.choice(kinds)(chance.randbytes(chance.randrange(longest)))
                        for _ in range(count)]
                for sequence in rows, tuple(rows), collections.deque(rows):
                    self.assertEqual(list(model.each(sequence)), list(map(model, rows)))
                self.assertEqual(list(model.each(rows, crc=7)), [model(row, 7) for row in rows])

    def test_what_is_wrong_is_named(self):
        each = hotloop.Model("modbus").each
        for call, error, message in [
            (each, TypeError, r"each\(\) missing required argument 'rows'"),
            (lambda: each(b"flat"), TypeError, "one dimension, and so no rows"),
            (lambda: each(array.array("I")), TypeError, "one dimension, and so no rows"),
            (lambda: each(row for row in [b""]), TypeError, "a sequence, not <class 'generator'>"),
            (lambda: each({b""}), TypeError, "a sequence, not <class 'set'>"),
            (lambda: each([b""] * 200 + ["text"]), TypeError, "is required, not 'str'"),
            (lambda: each([memoryview(b"abcd")[::2]]), BufferError, "not C-contiguous"),
            (lambda: each([], 0x10000), ValueError, "crc must be from 0 to"),
            (lambda: each(Lying([b""])), RuntimeError, "the number of rows changed"),
            (lambda: each(Lying([b""] * 3)), RuntimeError, "the number of rows changed"),
        ]:
            with self.subTest(message):
                self.assertRaisesRegex(error, message, call)
