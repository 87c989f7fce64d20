"""The four functions: their answers, the buffers that they take, and the GIL."""
import array
import ctypes
import mmap
import random
import sys
import sysconfig
import threading
import tracemalloc
import unittest
import zlib

import hotloop

CHECKS = {hotloop.crc32c: 0xe3069283, hotloop.crc32: 0xcbf43926,
          hotloop.crc64nvme: 0xae8b14860a799888, hotloop.crc64xz: 0x995dc9bbdf1939fa}


def lets_another_thread_run(call, times):
    """With so long an interval, Python switches threads only where one gives up the GIL."""
    interval, gate, ran = sys.getswitchinterval(), threading.Lock(), []
    gate.acquire()
    other = threading.Thread(target=lambda: (gate.acquire(), ran.append(True)))
    sys.setswitchinterval(1000)
    try:
        other.start()
        gate.release()
        for _ in range(times):
            call()
            if ran:
                return True
        return False
    finally:
        sys.setswitchinterval(interval)
        other.join()


class Functions(unittest.TestCase):
    def test_published_answers(self):
        for function, check in CHECKS.items():
            self.assertEqual(function(b"123456789"), check)
            self.assertEqual(function(b"6789", function(b"12345", 0)), check)
            self.assertEqual(function(crc=function(data=b"12345"), data=b"6789"), check)
            self.assertEqual(function(b"", crc=check), check)

    def test_buffers_of_every_kind(self):
        for size in 8, 200_000:
            data = random.Random(size).randbytes(size)
            with mmap.mmap(-1, size) as mapped:
                mapped.write(data)
                for buffer in (data, bytearray(data), memoryview(b"x" + data)[1:], mapped,
                               array.array("d", data), memoryview(data).cast("H", (2, size // 4)),
                               (ctypes.c_uint32 * (size // 4)).from_buffer_copy(data)):
                    self.assertEqual(hotloop.crc32(buffer, 7), zlib.crc32(data, 7), type(buffer))
                    self.assertEqual(hotloop.new("crc32", buffer).value, zlib.crc32(data))

    def test_a_buffer_is_neither_copied_nor_kept(self):
        data = bytearray(10_000_000)
        tracemalloc.start()
        hotloop.crc32c(data)
        hotloop.new("crc32c").update(data)
        hotloop.Model("crc32c").each([data])
        hotloop.Model("crc32c").each(memoryview(data).cast("B", (2, 5_000_000)))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        self.assertLess(peak, 100_000)
        self.assertRaises(ValueError, hotloop.crc32c, data, -1)
        self.assertRaises(TypeError, hotloop.Model("crc32c").each, [data, None])
        self.assertRaises(TypeError, hotloop.Model("crc32c").each, data)
        data.clear()  # a BufferError, if it were still held

    @unittest.skipIf(sys.maxsize < 2**32, "addresses have 32 bits")
    def test_more_than_4_gib(self):
        expected = hotloop.crc32c(b"\0")
        for power in range(32):
            expected = hotloop.combine("crc32c", expected, expected, 2**power)
        with mmap.mmap(-1, 2**32 + 1, flags=mmap.MAP_PRIVATE) as zeros:
            zeros[-1] = 1
            self.assertEqual(hotloop.crc32c(zeros), hotloop.crc32c(b"\1", expected))

    @unittest.skipIf(sysconfig.get_config_var("Py_GIL_DISABLED"), "there is no GIL")
    def test_only_long_inputs_release_the_gil(self):
        short, long, arc = bytes(65535), bytes(10_000_000), hotloop.Model("crc-16/arc")
        for function in (*CHECKS, hotloop.new(arc).update, arc, lambda data: arc.each([data]),
                         lambda data: arc.each(memoryview(data).cast("B", (5, len(data) // 5)))):
            self.assertTrue(lets_another_thread_run(lambda: function(long), 10_000))
            self.assertFalse(lets_another_thread_run(lambda: function(short), 2000))

    def test_what_is_wrong_is_named(self):
        crc32c, crc64xz = hotloop.crc32c, hotloop.crc64xz
        for call, error, message in [
            (lambda: crc32c("text"), TypeError, "bytes-like object is required, not 'str'"),
            (lambda: crc32c(None), TypeError, "not 'NoneType'"),
            (lambda: crc32c(memoryview(b"abcd")[::2]), BufferError, "not C-contiguous"),
            (lambda: crc32c(), TypeError, r"crc32c\(\) missing required argument 'data'"),
            (lambda: crc32c(crc=1), TypeError, "missing required argument 'data'"),
            (lambda: crc32c(b"", 0, 0), TypeError, r"at most 2 arguments \(3 given\)"),
            (lambda: crc32c(b"", value=1), TypeError, "unexpected keyword argument 'value'"),
            (lambda: crc32c(b"", 1, crc=1), TypeError, "multiple values for argument 'crc'"),
            (lambda: crc32c(b"", 1.0), TypeError, "crc must be an integer, not <class 'float'>"),
            (lambda: crc32c(b"", None), TypeError, "must be an integer, not <class 'NoneType'>"),
            (lambda: crc32c(b"", -1), ValueError, r"crc must be from 0 to 2\*\*32 - 1"),
            (lambda: crc32c(b"", 2**32), ValueError, r"2\*\*32 - 1"),
            (lambda: crc64xz(b"", -1), ValueError, r"2\*\*64 - 1"),
            (lambda: crc64xz(b"", 2**64), ValueError, r"2\*\*64 - 1"),
        ]:
            with self.subTest(message):
                self.assertRaisesRegex(error, message, call)
        self.assertEqual(crc32c(b"", 2**32 - 1), 2**32 - 1)
        self.assertEqual(crc64xz(b"", 2**64 - 1), 2**64 - 1)
