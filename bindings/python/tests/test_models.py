"""Model, new() and combine(), for the whole catalogue and for parameters."""
import contextlib
import hashlib
import hmac
import pathlib
import pickle
import random
import sys
import unittest
import warnings

import hotloop

XMODEM = dict(width=16, poly=0x1021, init=0, refin=False, refout=False, xorout=0)


def read_catalogue():
    """The rows of `hotloop models`, which run.sh leaves in a file."""
    for line in pathlib.Path("catalogue.txt").read_text().splitlines():
        name, *pairs = line.split()
        row = dict(pair.split("=") for pair in pairs)
        aliases = row.pop("aliases").split(",") if "aliases" in row else []
        yield name, aliases, {key: text == "true" if key.startswith("ref") else int(text, 0)
                              for key, text in row.items()}


def crc_by_bits(data, width, poly, init, refin, refout, xorout, check=None):
    crc = init
    for byte in data:
        for bit in range(8) if refin else reversed(range(8)):
            crc = crc << 1 ^ (byte >> bit & 1) << width
            crc ^= (1 << width | poly) if crc >> width else 0
    return (int(f"{crc:0{width}b}"[::-1], 2) if refout else crc) ^ xorout


class Models(unittest.TestCase):
    def test_a_residue_is_verified(self):
        """xorout is in the output's bit order, and the residue in the input's."""
        for params, residue in [(XMODEM | dict(xorout=0xffff), 0x1d0f),  # CRC-16/GSM
                                (XMODEM | dict(refout=True, xorout=0x8000), 0x1021),
                                (XMODEM | dict(refin=True, xorout=1), 0x8408)]:
            self.assertEqual(hotloop.new(params | dict(residue=residue)).digest_size, 2)
            self.assertRaisesRegex(ValueError, f"give residue={residue:#x}, not 0x1$",
                                   hotloop.new, params | dict(residue=1))

    def test_check_values_by_name_alias_and_parameters(self):
        self.assertEqual(hotloop.models, tuple(name for name, _, _ in read_catalogue()))
        self.assertGreater(len(hotloop.models), 100)
        for name, aliases, params in read_catalogue():
            for model in name, name.lower().replace("-", ""), *aliases, params:
                crc = hotloop.new(model, b"123456789")
                self.assertEqual(crc.value, params["check"], name)
                self.assertEqual(crc.name, f"crc-{params['width']}/custom" if model is params
                                 else name.lower())

    def test_updating_resuming_combining_and_digests(self):
        data, long = random.Random(1).randbytes(300), random.Random(2).randbytes(70_000)
        for name, _, params in read_catalogue():
            expected, size = crc_by_bits(data, **params), (params["width"] + 7) // 8
            a, b = hotloop.new(name, data[:70]).value, hotloop.new(name, data[70:]).value
            crc = hotloop.new(name, crc=a)
            self.assertIsNone(crc.update(data[70:]))
            self.assertEqual(crc.value, expected, name)
            self.assertEqual(hotloop.combine(name, a, b, size_b=230), expected, name)
            self.assertEqual(crc.digest_size, size)
            self.assertEqual(crc.digest(), expected.to_bytes(size, "big"))
            self.assertEqual(crc.hexdigest(), crc.digest().hex())

            in_halves = crc.copy()  # which are short, and so keep the GIL
            crc.update(long)
            self.assertEqual(in_halves.value, expected)
            in_halves.update(long[:35_000])
            in_halves.update(long[35_000:])
            self.assertEqual(crc.value, in_halves.value, name)

    def test_objects_outlive_the_recent_models(self):
        every = [dict(width=11 + at % 54, poly=2 * at + 1, init=at, refin=at % 2 == 0,
                      refout=at % 3 == 0, xorout=1) for at in range(600)]
        for params, crc in [(params, hotloop.new(params, b"12345")) for params in every]:
            crc.update(b"6789")
            self.assertEqual(crc.value, crc_by_bits(b"123456789", **params))

    def test_models_that_differ_in_one_parameter_are_kept_apart(self):
        changes = dict(width=17, poly=0x8005, init=1, refin=True, refout=True, xorout=1)
        for params in XMODEM, *(XMODEM | {key: value} for key, value in changes.items()):
            self.assertEqual(hotloop.new(params, b"text").value, crc_by_bits(b"text", **params))

    def test_where_hashlib_objects_go(self):
        def crc32c(data=b""):
            return hotloop.new("crc32c", data)

        with open(sys.executable, "rb") as file:
            digest = hashlib.file_digest(file, crc32c)
        self.assertEqual(digest.value, hotloop.crc32c(pathlib.Path(sys.executable).read_bytes()))
        with warnings.catch_warnings(action="error"):
            mac = hmac.new(b"", b"text", crc32c).digest()
        inner = crc32c(b"\x36" * 64 + b"text").digest()
        self.assertEqual(mac, crc32c(b"\x5c" * 64 + inner).digest())

    def test_a_model_is_a_function(self):
        data = random.Random(4).randbytes(300)
        for name, _, params in read_catalogue():
            expected = crc_by_bits(data, **params)
            for model in hotloop.Model(name), hotloop.Model(params), hotloop.Model(**params):
                self.assertEqual(model(data), expected, name)
                self.assertEqual(model(data[70:], model(data[:70], None)), expected, name)
                self.assertEqual(model(crc=model(data=data[:70]), data=data[70:]), expected, name)
                self.assertEqual(model.__call__(data[70:], crc=model.__call__(data[:70])), expected)
                self.assertEqual(hotloop.new(model, data).value, expected, name)
                self.assertEqual(hotloop.combine(model, model(b""), expected, 300), expected, name)
                self.assertEqual((model.width, model.name),
                                 (params["width"], hotloop.new(model).name))

    def test_a_model_can_be_pickled_and_shown(self):
        for name, _, params in read_catalogue():
            for model in hotloop.Model(name), hotloop.Model(params):
                for again in pickle.loads(pickle.dumps(model)), eval(repr(model)):
                    self.assertEqual(again(b"123456789"), params["check"], name)
                    self.assertEqual(again.name, model.name)

    def test_nothing_leaks(self):
        def exercise(times):
            for at in range(times):
                crc = hotloop.new(XMODEM | dict(init=at), bytes(9), crc=1000 + at).copy()
                crc.digest(), crc.hexdigest(), hotloop.new("crc32").name
                hotloop.combine("crc64xz", 2**40 + at, hotloop.crc64xz(bytes(9), 2**40 + at), 1)
                model = hotloop.Model(**XMODEM | dict(init=at))
                model(bytes(9), 1000 + at), repr(model), model.__reduce__(), model.name
                model.each([bytes(9), bytearray(9)])
                model.each(memoryview(bytes(9)).cast("B", (3, 3)))
                with contextlib.suppress(TypeError):
                    model.each([bytes(9), bytearray(9), f"no {at}"])
                for wrong in XMODEM | dict(check=1000 + at), XMODEM | dict(poly=2), f"no {at}":
                    with contextlib.suppress(ValueError):
                        hotloop.new(wrong)
            return sys.getallocatedblocks()

        before = exercise(100)
        self.assertLess(exercise(4000) - before, 2000)  # the recent models take some

    def test_what_is_wrong_is_named(self):
        new, combine = hotloop.new, hotloop.combine
        for call, error, message in [
            (lambda: new("crc33"), ValueError, "^'crc33': the catalogue has no model of that name"),
            (lambda: new("crc32\0c"), ValueError, "null character"),
            (lambda: new("CRC-82/DARC"), ValueError, "the limit is 64 bits"),
            (lambda: new(32), TypeError, "a name or a dict of parameters, not <class 'int'>"),
            (lambda: new(dict(width=8)), TypeError, "missing required argument 'poly'"),
            (lambda: new(XMODEM | dict(xor_out=1)), TypeError, "xor_out"),
            (lambda: new(XMODEM | dict(refin="false")), TypeError, "refin must be True or False"),
            (lambda: new(XMODEM | dict(refout=None)), TypeError, "refout must be True or False"),
            (lambda: new(XMODEM | dict(init="0")), TypeError, "init must be an integer"),
            (lambda: new(XMODEM | dict(width=0)), ValueError, "the width is 0"),
            (lambda: new(XMODEM | dict(width=2**32 + 16)), ValueError, "width must be from"),
            (lambda: new(XMODEM | dict(poly=0x11021)), ValueError, "more bits than the width"),
            (lambda: new(XMODEM | dict(poly=0x8408)), ValueError, "is it reflected"),
            (lambda: new(XMODEM | dict(check=0)), ValueError, "give check=0x31c3, not 0x0$"),
            (lambda: new(XMODEM, crc=0x10000), ValueError, r"crc must be from 0 to 2\*\*16 - 1"),
            (lambda: new(XMODEM, "text"), TypeError, "not 'str'"),
            (lambda: new(XMODEM).update("text"), TypeError, "not 'str'"),
            (lambda: combine(XMODEM, 0x10000, 0, 1), ValueError, "^a must be"),
            (lambda: combine(XMODEM, 0, 0x10000, 1), ValueError, "^b must be"),
            (lambda: combine(XMODEM, 0, 0, -1), ValueError, "^size_b must be"),
            (hotloop.Model, TypeError, "takes one name, one dict of parameters, or those as"),
            (lambda: hotloop.Model("xmodem", init=1), TypeError, "takes one name"),
            (lambda: hotloop.Model(width=16), TypeError, "missing required argument 'poly'"),
            (lambda: hotloop.Model(XMODEM)(), TypeError, "missing required argument 'data'"),
            (lambda: hotloop.Model(XMODEM)("text"), TypeError, "not 'str'"),
            (lambda: hotloop.Model(XMODEM)(b"", 0x10000), ValueError, "crc must be from 0 to"),
            (hotloop.Crc, TypeError, "cannot create"),
        ]:
            with self.subTest(message):
                self.assertRaisesRegex(error, message, call)
