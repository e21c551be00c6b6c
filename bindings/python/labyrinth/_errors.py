"""What goes wrong. "No answer" is a result's status, never an error."""

import os
import sys
import warnings
from typing import NoReturn


class Error(ValueError):
    """The map, a place or an option is wrong."""

    cause: str
    """The message, without its location."""
    code: str = "bad_input"
    """'bad_input', 'bad_option', 'past_limit', 'out_of_memory', 'missing_file' or 'io_failure'."""
    option: str | None = None
    """The keyword that it concerns."""
    file: str | None = None
    line: int | None = None
    """Counted from 1, as `column` is."""
    column: int | None = None

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.cause = message


class LimitError(Error):
    """The work would pass `max_cells`, `max_memory` or another stated limit."""

    code = "past_limit"


class FileError(Error, OSError):
    """A file could not be read or written. A missing one is also a FileNotFoundError."""


class MissingFileError(FileError, FileNotFoundError):
    """A file does not exist."""


class OptionTypeError(Error, TypeError):
    """A keyword is unknown, or its value is of the wrong type."""

    code = "bad_option"


class MapWarning(UserWarning):
    """A file was read as it is written, but may not say what its author meant."""


_TYPES: dict[str, type[Error]] = {
    "past_limit": LimitError,
    "out_of_memory": LimitError,
    "missing_file": MissingFileError,
    "io_failure": FileError,
}


def from_native(
    code: str, message: str, cause: str, option: str, file: str, line: int, column: int
) -> Error:
    """The exception for one of the C++ library's errors."""
    error = _TYPES.get(code, Error)(message)
    error.code, error.cause, error.option = code, cause, option or None
    error.file, error.line, error.column = file or None, line or None, column or None
    return error


def refuse_keyword(function: str, keyword: str, suggestion: str) -> NoReturn:
    """As Python does for a keyword that is not in a signature."""
    message = f"{function}() got an unexpected keyword argument {keyword!r}{suggestion}"
    raise OptionTypeError(message)


def warn(message: str) -> None:
    """Lays a warning at the line that called this package."""
    package = os.path.dirname(__file__)
    level, frame = 1, sys._getframe()
    while frame.f_back is not None and os.path.dirname(frame.f_code.co_filename) == package:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, MapWarning, stacklevel=level)
