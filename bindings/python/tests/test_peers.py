"""The same answers as other packages give, and NumPy's arrays."""
import lzma
import random
import unittest
import zlib

import crc32c
import google_crc32c
import numpy
from awscrt import checksums
from crcmod import predefined
from isal import isal_zlib

import hotloop


def crc64_in_xz_file(data):
    """The check ends a block. After it come the index and a footer that has the index's size."""
    file = lzma.compress(data, check=lzma.CHECK_CRC64, preset=0)
    end = len(file) - 12 - 4 * (int.from_bytes(file[-8:-4], "little") + 1)
    return int.from_bytes(file[end - 8:end], "little")


class Peers(unittest.TestCase):
    def test_seeded_data(self):
        chance = random.Random(1)
        longer = [chance.randrange(2**bits) for bits in range(9, 23)]
        for size in *range(300), 65535, 65536, *longer:
            data, a, b = chance.randbytes(size), chance.getrandbits(32), chance.getrandbits(64)
            ours = hotloop.crc32c(data, a)
            self.assertEqual(ours, crc32c.crc32c(data, a))
            self.assertEqual(ours, google_crc32c.extend(a, data))
            self.assertEqual(ours, checksums.crc32c(data, a))
            self.assertEqual(hotloop.new("crc32c", data).digest(),
                             google_crc32c.Checksum(data).digest())
            self.assertEqual(hotloop.crc32(data, a), zlib.crc32(data, a))
            self.assertEqual(hotloop.crc32(data, a), checksums.crc32(data, a))
            self.assertEqual(hotloop.crc32(data, a), isal_zlib.crc32(data, a))
            self.assertEqual(hotloop.crc64nvme(data, b), checksums.crc64nvme(data, b))
            if size > 0:
                self.assertEqual(hotloop.crc64xz(data), crc64_in_xz_file(data))

    def test_numpy_arrays_are_taken_or_refused_as_by_zlib(self):
        rows = numpy.arange(120_000, dtype=numpy.float32).reshape(300, 400)
        self.assertEqual(hotloop.crc32(rows, numpy.uint32(5)), zlib.crc32(rows.tobytes(), 5))
        for array in rows.T, numpy.asfortranarray(rows), rows[:, ::2], rows[::-1]:
            for function in (zlib.crc32, hotloop.crc32, hotloop.Model("crc32"),
                             hotloop.new("crc32").update, lambda data: hotloop.new("crc32", data)):
                self.assertRaisesRegex(ValueError, "not C-contiguous", function, array)
                self.assertRaises(BufferError, function, memoryview(array))

    def test_the_upgrade_step_gives_a_fortran_array_its_old_crc(self):
        columns = numpy.arange(6, dtype="u1").reshape(2, 3).T
        self.assertEqual(hotloop.crc32(columns.T), 0x30ebcf4a)

    def test_each_row_of_an_array(self):
        model = hotloop.Model("modbus")
        table = numpy.random.default_rng(1).integers(2**16, size=(500, 80), dtype="u2")
        named = numpy.zeros((3, 2), dtype=[("OK", "u1"), ("NO", "u2")])
        for rows in (table, table[::3], table[::-1], table[::-2, 5:37], table[:, :1], table[:, :0],
                     table[:0], table[:1].T, table.reshape(50, 10, 80)[::2], table.view("M8[s]"),
                     numpy.broadcast_to(table[0], (9, 80)), named,
                     numpy.array([b"a", b"bc"], dtype=object)):
            crcs = model.each(rows)
            self.assertEqual(list(crcs), [model(numpy.asarray(row).tobytes()) for row in rows])
        self.assertEqual(numpy.asarray(crcs).dtype, numpy.uint64)
        self.assertEqual(numpy.asarray(crcs).ctypes.data, crcs.buffer_info()[0])
        for rows in table.T, table[:, ::2], table[:, ::-1], table.reshape(50, 10, 80)[:, ::2]:
            self.assertRaisesRegex(ValueError, "each row must be C-contiguous", model.each, rows)
        for rows in table.astype(object), numpy.zeros((3, 2), dtype=[("a", "u1"), ("b", "O")]):
            self.assertRaisesRegex(TypeError, "addresses of Python objects", model.each, rows)

    def test_crcmods_names(self):
        """By the recipe in docs/bindings.md, which run.sh leaves in a file."""
        from crcmod_names import from_crcmod

        data, differ, unknown = random.Random(1).randbytes(100), [], []
        for name in (row["name"] for row in predefined._crc_definitions):
            theirs = predefined.mkCrcFun(name)
            self.assertEqual(from_crcmod(name)(data), theirs(data), name)
            self.assertEqual(from_crcmod(name)(data, 5), theirs(data, 5), name)
            try:
                if hotloop.Model(name)(data) != theirs(data):
                    differ.append(name)
            except ValueError:
                unknown.append(name)
        self.assertEqual((differ, len(unknown)), (["crc-64"], 6))
