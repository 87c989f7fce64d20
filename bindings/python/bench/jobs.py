"""Times whole jobs with the stock modules and with hotloop.accelerate, and prints a table."""
import importlib
import os
import pathlib
import platform
import random
import statistics
import sys
import tempfile
import timeit
import zipfile
import zlib
from collections.abc import Callable, Iterator
from unittest import mock

sys.modules["awscrt"] = None  # type: ignore[assignment]  # as after `pip install boto3`
hotloop, loopback, numpy, httpchecksum = map(
    importlib.import_module, ["hotloop", "loopback", "numpy", "botocore.httpchecksum"])

SIZE, ROUNDS = 128 * 2**20, 15
Job = Callable[[], object]


def jobs(data: bytes) -> Iterator[tuple[str, Job]]:
    """The files stay in the page cache. The servers drop what they get."""
    for title, compression in ("stored", zipfile.ZIP_STORED), ("deflated", zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile("test.zip", "w", compression, compresslevel=1) as archive:
            archive.writestr("member", data)
        with zipfile.ZipFile("test.zip") as archive:
            yield f"`testzip`, {title}", archive.testzip

    array = numpy.frombuffer(data, "f8")
    numpy.savez("test.npz", array=array)
    yield "`numpy.load` of an .npz", lambda: numpy.load("test.npz")["array"]

    pathlib.Path("object").write_bytes(data)
    for scheme in "HTTP", "HTTPS":
        server = loopback.Server(scheme == "HTTPS")
        server.set(drops=True)
        yield (f"boto3's `put_object`, {scheme}",
               lambda: server.client.put_object(Bucket="bucket", Key="object", Body=data))
        yield (f"boto3's `upload_file`, {scheme}",
               lambda: server.client.upload_file("object", "bucket", "object"))
        server.stop()


def speeds(job: Job) -> tuple[float, float, float]:
    """In MB/s: stock, accelerated, and with the CRC left out, which no library can beat."""
    def speed() -> float:
        return SIZE / 1e6 / timeit.timeit(job, number=1)

    def skip(self: object, data: bytes) -> None:
        pass

    stock = speed()
    with mock.patch("zipfile.crc32", zlib.crc32), mock.patch.dict(httpchecksum._CHECKSUM_CLS):
        hotloop.accelerate.zipfile()
        hotloop.accelerate.botocore()
        ours = speed()
        with (mock.patch("zipfile.ZipExtFile._update_crc", skip),
              mock.patch.object(httpchecksum._CHECKSUM_CLS["crc32"], "update", skip)):
            return stock, ours, speed()


def main() -> None:
    print(f"| Python {platform.python_version()}, zlib {zlib.ZLIB_RUNTIME_VERSION} | Stock, MB/s "
          "| With hotloop | Gain | Gain with no CRC at all |\n|---|--:|--:|--:|--:|")
    data = random.Random(1).randbytes(SIZE // 2).hex().encode()  # which deflates to about half
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for title, job in jobs(data):
            rounds = [speeds(job) for _ in range(ROUNDS)]
            stock, ours, _ = (statistics.median(side) for side in zip(*rounds))
            gain, limit = (statistics.median(run[at] / run[0] for run in rounds) for at in (1, 2))
            print(f"| {title} | {stock:.0f} | {ours:.0f} | {gain:.2f} | {limit:.2f} |", flush=True)


if __name__ == "__main__":
    main()
