"""CRC-32C, CRC-32, CRC-64/NVME and any other CRC of up to 64 bits, as fast as each CPU allows."""

from . import accelerate
from ._hotloop import (
    Crc, Model, __version__, backend, combine, crc32, crc32c, crc64nvme, crc64xz, models, new,
)

__all__ = [
    "Crc", "Model", "__version__", "accelerate", "backend", "combine", "crc32", "crc32c",
    "crc64nvme", "crc64xz", "models", "new",
]
