"""accelerate.zipfile()."""
import io
import random
import unittest
import zipfile
import zlib
from unittest import mock

import hotloop

DATA = random.Random(1).randbytes(3_000_000)


def archive_of(compression):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for size in 0, 100, len(DATA):
            archive.writestr(zipfile.ZipInfo(str(size)), DATA[:size], compression, 1)
    return file.getvalue()


class Zipfile(unittest.TestCase):
    def setUp(self):
        self.addCleanup(setattr, zipfile, "crc32", zipfile.crc32)

    def test_it_writes_the_same_files_and_finds_damage(self):
        kinds = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED
        stock = [archive_of(kind) for kind in kinds]
        hotloop.accelerate.zipfile()
        hotloop.accelerate.zipfile()
        self.assertIs(zipfile.crc32, hotloop.crc32)
        for kind, file in zip(kinds, stock):
            self.assertEqual(archive_of(kind), file)
            self.assertEqual(zipfile.ZipFile(io.BytesIO(file)).read(str(len(DATA))), DATA)
            damaged = bytearray(file)
            damaged[len(file) // 2] ^= 4
            self.assertEqual(zipfile.ZipFile(io.BytesIO(damaged)).testzip(), str(len(DATA)))

    def test_a_changed_hook_is_an_error_that_changes_nothing(self):
        def write_apart(archive, name, data, writestr=zipfile.ZipFile.writestr):
            with mock.patch.object(zipfile, "crc32", zlib.crc32):
                writestr(archive, name, data)

        def read_by_keyword(file, data):
            zipfile.crc32(data, value=0)

        for patch, message in [
            (mock.patch.object(zipfile, "crc32", zlib.adler32), "isn't CRC-32"),
            (mock.patch.object(zipfile.ZipFile, "writestr", write_apart), "writing doesn't call"),
            (mock.patch.object(zipfile.ZipExtFile, "_update_crc"), "reading doesn't call"),
            (mock.patch.object(zipfile.ZipExtFile, "_update_crc", read_by_keyword), "'value'"),
        ]:
            with self.subTest(message), patch:
                before = zipfile.crc32
                self.assertRaisesRegex(RuntimeError, f"this version of zipfile.*{message}",
                                       hotloop.accelerate.zipfile)
                self.assertIs(zipfile.crc32, before)
        del zipfile.crc32
        self.assertRaisesRegex(RuntimeError, "no attribute 'crc32'", hotloop.accelerate.zipfile)
