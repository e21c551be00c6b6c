"""The pictures that maps and results share."""

import operator
import os
from abc import ABC, abstractmethod

from labyrinth import _core
from labyrinth._errors import Error
from labyrinth._values import FilePath, path_bytes


class Drawable(ABC):
    """A map, or an answer on one. Jupyter shows its picture."""

    _map: _core.Map

    @abstractmethod
    def _picture(self) -> _core.Picture: ...

    def terminal(self, columns: int = 80, rows: int = 40, *, colour: bool = False) -> str:
        """The picture as text. A map that is larger than the room is cropped or shrunk."""
        for name, room in ("columns", columns), ("rows", rows):
            if not 1 <= operator.index(room) < 1 << 31:
                raise Error(f"{name} must be from 1 to {(1 << 31) - 1}, not {room}")
        return self._picture().terminal(columns, rows, bool(colour))

    def svg(self) -> str:
        """The picture as SVG, with a legend."""
        return self._picture().svg()

    def png(self) -> bytes:
        """The picture as the bytes of a PNG file."""
        return self._picture().png()

    def save(self, path: FilePath) -> None:
        """Writes a .png or .svg file: whole or not at all, and never over the map's own."""
        inputs = self._map.details()["files"]
        if os.path.exists(path) and any(
            os.path.exists(file) and os.path.samefile(file, path) for file in inputs
        ):
            raise Error(f"{os.fspath(path)}: the map was read from this file; choose another name")
        self._picture().save(path_bytes(path))

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_png_(self) -> bytes:
        return self.png()
