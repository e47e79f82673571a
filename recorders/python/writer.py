"""Writes lines to a gzip stream, in such a way that a run that is killed leaves one that can be read."""

from __future__ import annotations

import os
import zlib
from typing import BinaryIO

GZIP_WINDOW = 16 + zlib.MAX_WBITS
# Higher levels take longer than the recording itself.
COMPRESSION_LEVEL = 4


class Writer:
    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.lines: list[str] = []
        self.size = 0
        self.failure: OSError | None = None
        self.compressor = zlib.compressobj(COMPRESSION_LEVEL, zlib.DEFLATED, GZIP_WINDOW)
        self.process = os.getpid()

    def is_in_fork(self) -> bool:
        """A child process has a copy of the recorder, and must not write to its parent's file."""
        return os.getpid() != self.process

    def flush(self, mode: int = zlib.Z_SYNC_FLUSH) -> None:
        if not self.lines:
            return
        data = "\n".join([*self.lines, ""]).encode()
        self.lines.clear()
        self.size += len(data)
        if self.failure or self.is_in_fork():
            return
        try:
            self.file.write(self.compressor.compress(data) + self.compressor.flush(mode))
            self.file.flush()
        except OSError as failure:
            self.failure = failure

    def finish(self, ending: str) -> None:
        self.lines.append(ending)
        self.flush(zlib.Z_FINISH)
