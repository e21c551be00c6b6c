"""What goes wrong. "No answer" is a result's status, never an error."""

import errno
import os
import re


class Error(ValueError):
    """The map, a place or an option is wrong."""

    cause: str
    """The message, without its location."""
    file: str | None = None
    line: int | None = None
    """Counted from 1, as `column` is."""
    column: int | None = None

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.cause = message


class LimitError(Error):
    """The work would pass `max_cells`, `max_memory` or another stated limit."""


class FileError(Error, OSError):
    """A file could not be read or written. A missing one is also a FileNotFoundError."""


class MissingFileError(FileError, FileNotFoundError):
    """A file does not exist."""


class MapWarning(UserWarning):
    """A file was read as it is written, but may not say what its author meant."""


_FLAG = re.compile(
    r"(?<![\w'\"/-])--(from|to|wall|free|invert|layer|unknown|format|max-cells|max-memory|slides"
    r"|jump-energy|edge|diagonal|agent|radius|no-build|margin|entrance|footprint)\b"
)
_KEYWORDS = {"from": "start", "to": "goal"}


def in_python_terms(message: str) -> str:
    """Names keywords where the library names flags, and spells out bytes that are not text."""
    message = message.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return _FLAG.sub(lambda flag: f"`{_KEYWORDS.get(flag[1], flag[1].replace('-', '_'))}`", message)


def from_native(kind: str, message: str, cause: str, file: str, line: int, column: int) -> Error:
    """The exception for one of the C++ library's errors."""
    error_type = {"input": Error, "limit": LimitError, "io": FileError}[kind]
    if kind == "io" and os.strerror(errno.ENOENT).lower() in cause.lower():
        error_type = MissingFileError
    error = error_type(in_python_terms(message))
    error.cause = in_python_terms(cause)
    error.file, error.line, error.column = file or None, line or None, column or None
    return error
