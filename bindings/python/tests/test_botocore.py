"""accelerate.botocore(), inside the real boto3."""
import io
import random
import unittest
from unittest import mock

from loopback import Server

from boto3.s3.transfer import TransferConfig
from botocore import httpchecksum
from botocore.exceptions import ClientError, FlexibleChecksumError

import hotloop

DATA = random.Random(1).randbytes(11_000_003)
OBJECT = dict(Bucket="bucket", Key="object")
ALGORITHMS = {"crc32": {}, "crc32c": dict(ChecksumAlgorithm="CRC32C"),  # the first is the default
              "crc64nvme": dict(ChecksumAlgorithm="CRC64NVME")}


class Restoring(unittest.TestCase):
    def setUp(self):
        self.enterContext(mock.patch.dict(httpchecksum._CHECKSUM_CLS))
        self.enterContext(mock.patch.object(httpchecksum, "_SUPPORTED_CHECKSUM_ALGORITHMS",
                                            list(httpchecksum._SUPPORTED_CHECKSUM_ALGORITHMS)))


class OverHttp(Restoring):
    has_tls, place = False, "header"

    def setUp(self):
        super().setUp()
        self.server = Server(self.has_tls)  # its client is made before the hook is set
        self.addCleanup(self.server.stop)
        self.s3, self.sizes = self.server.client, []
        hotloop.accelerate.botocore()
        self.enterContext(mock.patch.object(hotloop.accelerate, "new", self.counting))

    def counting(self, name):
        """Counts the bytes that reach hotloop, so that boto3 can't use its own code unseen."""
        crc = hotloop.new(name)
        return mock.Mock(update=lambda data: (self.sizes.append(len(data)), crc.update(data)),
                         digest=crc.digest)

    def take_count(self):
        count, self.sizes[:] = sum(self.sizes), []
        return count

    def get(self):
        return b"".join(self.s3.get_object(**OBJECT)["Body"].iter_chunks(100_000))

    def test_both_ways(self):
        for name, option in ALGORITHMS.items():
            for data in b"", DATA[:100], DATA[:2_000_003]:
                for body in data, io.BytesIO(data):
                    self.s3.put_object(**OBJECT, **option, Body=body)
                    self.assertEqual(self.server.set(), [f"{name} {self.place}"])
                    self.assertEqual(self.take_count(), len(data))
                    self.assertEqual(self.get(), data)
                    self.assertEqual(self.take_count(), len(data))

    def test_an_upload_in_parts_on_threads(self):
        config = TransferConfig(multipart_chunksize=5 * 2**20, preferred_transfer_client="classic")
        for name, option in ALGORITHMS.items():
            self.s3.upload_fileobj(io.BytesIO(DATA), **OBJECT, ExtraArgs=option, Config=config)
            self.assertEqual(self.server.set(), [f"{name} {self.place}"] * 3)
            self.assertEqual(self.take_count(), len(DATA))
            self.assertEqual(self.get(), DATA)
            self.assertEqual(self.take_count(), len(DATA))

    def test_a_retry_starts_its_crc_again(self):
        for name, option in ALGORITHMS.items():
            self.server.set(failures=1)
            reply = self.s3.put_object(**OBJECT, **option, Body=io.BytesIO(DATA[:2_000_003]))
            self.assertEqual(reply["ResponseMetadata"]["RetryAttempts"], 1)
            self.assertEqual(self.server.set(failures=1), [f"{name} {self.place}"])
            self.assertEqual(self.get(), DATA[:2_000_003])

    def test_a_flipped_bit_fails_both_ways(self):
        for option in ALGORITHMS.values():
            self.server.set(damages=False)
            self.s3.put_object(**OBJECT, **option, Body=DATA[:200_000])
            self.server.set(damages=True)
            self.assertRaisesRegex(FlexibleChecksumError, "did not match", self.get)
            with self.assertRaisesRegex(ClientError, "BadDigest"):
                self.s3.put_object(**OBJECT, **option, Body=DATA[:200_000])


class OverTls(OverHttp):
    has_tls, place = True, "trailer"


class Hook(Restoring):
    def test_calling_again_adds_nothing(self):
        hotloop.accelerate.botocore()
        hotloop.accelerate.botocore()
        self.assertCountEqual(httpchecksum._SUPPORTED_CHECKSUM_ALGORITHMS,
                              httpchecksum._CHECKSUM_CLS)

    def test_an_algorithm_that_downloads_would_ignore_is_not_added(self):
        httpchecksum._CHECKSUM_CLS.pop("crc64nvme", None)
        with mock.patch.object(httpchecksum, "_ALGORITHMS_PRIORITY_LIST", ["crc32c", "crc32"]):
            hotloop.accelerate.botocore()
        self.assertIn("crc32c", httpchecksum._CHECKSUM_CLS)
        self.assertNotIn("crc64nvme", httpchecksum._CHECKSUM_CLS)

    def test_a_changed_hook_is_an_error_that_changes_nothing(self):
        classes, change = httpchecksum._CHECKSUM_CLS, mock.patch.object
        for patch, message in [
            (change(httpchecksum, "_CHECKSUM_CLS", {}), "KeyError"),
            (change(httpchecksum, "_SUPPORTED_CHECKSUM_ALGORITHMS", ("crc32",)), "isn't a list"),
            (change(httpchecksum, "_ALGORITHMS_PRIORITY_LIST", ["CRC32"]), "lacks crc32"),
            (change(httpchecksum, "apply_request_checksum"), "doesn't get its checksum from"),
            (change(classes["crc32"], "reset", create=True), "a checksum now has reset"),
            (change(classes["crc32"], "digest", return_value=b"else"), "doesn't get its checksum"),
        ]:
            with self.subTest(message), patch:
                before = dict(classes), list(httpchecksum._SUPPORTED_CHECKSUM_ALGORITHMS)
                self.assertRaisesRegex(RuntimeError, f"this version of botocore.*{message}",
                                       hotloop.accelerate.botocore)
                self.assertEqual((classes, list(httpchecksum._SUPPORTED_CHECKSUM_ALGORITHMS)),
                                 before)
