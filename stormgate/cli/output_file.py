"""A file that a command fills: refused before the work starts, and replaced only once it is whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from stormgate.content.errors import UserError


class OutputFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._draft: Path | None = None

    def __enter__(self) -> Self:
        with self._explained():
            # A pipe or a device is written directly. So is a folder, which fails with the right message.
            if self._path.is_file() or not self._path.exists():
                self._target = Path(os.path.realpath(self._path))
                if self._target.exists():
                    self._target.open("ab").close()  # a rename would get round a read-only file
                self._draft = self._target.with_name(f".{self._target.name}.{os.getpid()}.part")
            self._stream = (self._draft or self._path).open("wb")
        return self

    def write(self, content: bytes | bytearray) -> None:
        with self._explained():
            self._stream.write(content)
            self._stream.flush()

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if not failure:
                self._finish()
        finally:
            with suppress(OSError):
                self._stream.close()
            if self._draft:
                self._draft.unlink(missing_ok=True)

    def _finish(self) -> None:
        with self._explained():
            self._stream.close()
            if self._draft:
                if self._target.exists():
                    shutil.copymode(self._target, self._draft)
                self._draft.replace(self._target)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise UserError(f"{self._path}: cannot be written: {error.strerror or error}") from None
