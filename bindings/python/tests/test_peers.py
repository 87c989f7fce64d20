"""The same answers as other packages give, and NumPy's arrays."""
import lzma
import random
import unittest
import zlib

import crc32c
import google_crc32c
import numpy
from awscrt import checksums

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
            self.assertEqual(hotloop.crc64nvme(data, b), checksums.crc64nvme(data, b))
            if size > 0:
                self.assertEqual(hotloop.crc64xz(data), crc64_in_xz_file(data))

    def test_numpy_arrays_count_in_memory_order(self):
        rows = numpy.arange(120_000, dtype=numpy.float32).reshape(300, 400)
        columns = numpy.asfortranarray(rows)
        self.assertEqual(hotloop.crc32(rows, numpy.uint32(5)), zlib.crc32(rows.tobytes(), 5))
        self.assertEqual(hotloop.crc32(columns), zlib.crc32(columns.tobytes("F")))
        self.assertRaisesRegex(ValueError, "not contiguous", hotloop.crc32, rows[:, ::2])
