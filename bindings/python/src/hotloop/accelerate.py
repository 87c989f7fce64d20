"""Puts hotloop's CRCs into other modules, for the whole interpreter.

Their hooks are private, so each call first tries its hook on a small job. If that has changed, it
raises a RuntimeError and leaves the module as it was.
"""
# The annotations stay unevaluated, as importing typing would take longer than importing hotloop.
from __future__ import annotations

import io

from ._hotloop import crc32, new

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__all__ = ["botocore", "zipfile"]

_SAMPLE = b"123456789"


def zipfile() -> None:
    """Make zipfile read and write with hotloop's CRC-32. That covers NumPy's .npz files too."""
    import zipfile as module

    _check("zipfile", _try_zipfile, module)
    setattr(module, "crc32", crc32)


def botocore() -> None:
    """Make botocore, and so boto3, use hotloop for CRC32, CRC32C and CRC64NVME, without awscrt.

    Clients that exist already are covered too.
    """
    from botocore import httpchecksum as module  # type: ignore

    _check("botocore", _try_botocore, module)
    # It verifies downloads only by the algorithms in that list. Before 1.36, that lacks CRC64NVME.
    for name in {"crc32", "crc32c", "crc64nvme"}.intersection(module._ALGORITHMS_PRIORITY_LIST):
        module._CHECKSUM_CLS[name] = _checksum_class(module.BaseChecksum, name)
        if name not in module._SUPPORTED_CHECKSUM_ALGORITHMS:
            module._SUPPORTED_CHECKSUM_ALGORITHMS.append(name)


def _check(name: str, trial: Callable[[Any], None], module: object) -> None:
    try:
        trial(module)
    except Exception as error:
        raise RuntimeError(f"hotloop can't accelerate this version of {name}, whose hook has "
                           f"changed, and has left it as it was: {error!r}") from error


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise RuntimeError(otherwise)


def _try_zipfile(module: Any) -> None:
    """What other threads do meanwhile passes through the spy unharmed."""
    stock, seen = module.crc32, []
    _require(stock(_SAMPLE, 1) == crc32(_SAMPLE, 1), "zipfile.crc32 isn't CRC-32")

    def spy(*arguments: Any) -> int:
        seen.append(arguments[0])
        return crc32(*arguments)

    module.crc32 = spy
    try:
        with module.ZipFile(io.BytesIO(), "w") as archive:
            archive.writestr("sample", _SAMPLE)
            _require(_SAMPLE in seen, "writing doesn't call zipfile.crc32")
            seen.clear()
            archive.read("sample")
            _require(_SAMPLE in seen, "reading doesn't call zipfile.crc32")
    finally:
        module.crc32 = stock


def _checksum_class(base: type, name: str) -> type:
    class Checksum(base):  # type: ignore[misc]
        def __init__(self) -> None:
            self._crc = new(name)

        def update(self, chunk: bytes) -> None:
            self._crc.update(chunk)

        def digest(self) -> bytes:
            return self._crc.digest()

    return Checksum


def _try_botocore(module: Any) -> None:
    """The trial has an algorithm of its own, which no other thread's request names."""
    classes, ours = module._CHECKSUM_CLS, _checksum_class(module.BaseChecksum, "crc32")
    supported, stock = module._SUPPORTED_CHECKSUM_ALGORITHMS, classes["crc32"]
    _require(isinstance(supported, list) and "crc32" in supported,
             "_SUPPORTED_CHECKSUM_ALGORITHMS isn't a list with crc32")
    _require("crc32" in module._ALGORITHMS_PRIORITY_LIST, "_ALGORITHMS_PRIORITY_LIST lacks crc32")
    lacking = [name for name in vars(stock) if not name.startswith("_") and name not in vars(ours)]
    _require(not lacking, f"a checksum now has {', '.join(lacking)}")

    name, headers = f"hotloop-{id(ours)}", dict[str, str]()
    algorithm = {"algorithm": name, "in": "header", "name": "crc"}
    classes[name] = ours
    try:
        module.apply_request_checksum({"context": {"checksum": {"request_algorithm": algorithm}},
                                       "headers": headers, "body": _SAMPLE})
    finally:
        del classes[name]
    _require(headers.get("crc") == stock().handle(_SAMPLE),
             "a request doesn't get its checksum from _CHECKSUM_CLS")
