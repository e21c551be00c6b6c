"""Grids from arrays, and maps from files."""

import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from labyrinth import _core, _pickling
from labyrinth._arrays import read_walls
from labyrinth._costs import is_array, plain_costs
from labyrinth._drawable import Drawable
from labyrinth._errors import Error
from labyrinth._options import keywords_of
from labyrinth._reading import LoadOptions, Unpack, Values
from labyrinth._values import MAX_CELLS, Cell, FilePath, Frame, Marker, path_bytes, with_properties


class Grid(Drawable):
    """An immutable map of walls and free cells, which any number of threads may share.

    `walls` is any 2-D array, indexed ``[y, x]``, with true or non-zero as wall. It is copied.
    """

    def __init__(self, walls: ArrayLike, *, max_cells: int = MAX_CELLS) -> None:
        self._map = read_walls(walls, int(max_cells))

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._map.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._map.height

    @property
    def shape(self) -> tuple[int, int]:
        """``(height, width)``, as for the map's arrays."""
        return self.height, self.width

    @property
    def free_cells(self) -> int:
        """The number of cells that are not wall."""
        return self._map.free_cells

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A new array, indexed ``[y, x]``, that is true at the walls."""
        return self._map.walls()

    def is_free(self, cell: Cell) -> bool:
        """False for a wall, and outside the map."""
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height and self._map.is_free(x, y)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a grid stores bits, so its array is always a copy")
        return np.asarray(self.walls, dtype=dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash(self._meaning())

    def _meaning(self) -> tuple[object, ...]:
        details = self._map.details()
        walls = np.packbits(self.walls).tobytes()
        costs = self._map.costs()
        prices = None if costs is None else costs.tobytes()
        return self.shape, walls, tuple(details["markers"]), details["frame"], prices

    def __repr__(self) -> str:
        figures = f"width={self.width}, height={self.height}, free_cells={self.free_cells}"
        return f"{type(self).__name__}({figures})"

    def __getstate__(self) -> _pickling.State:
        return _pickling.pack({"map": self._map})

    def __setstate__(self, state: _pickling.State) -> None:
        self._map = _pickling.unpack(state, "grid")["map"]

    def _picture(self) -> _core.Picture:
        return _core.Picture(self._map, repr(self))


class Map(Grid):
    """A grid with costs, a place in the world, or what else its file holds, as `load` gives it.

    Args:
        walls: As for `Grid`. Without it, only the costs make walls.
        cost: An array of the same shape, which every question about moving then uses. An
            infinite, negative, NaN or masked cost is a wall. It is copied.
        frame: A `Frame`, or just the metres along one cell.
        max_cells: A larger map raises `LimitError`.
    """

    def __init__(
        self,
        walls: ArrayLike | None = None,
        *,
        cost: ArrayLike | None = None,
        frame: Frame | float | None = None,
        max_cells: int = MAX_CELLS,
    ) -> None:
        if walls is None:
            if cost is None:
                raise Error("a map needs walls, or costs")
            cost = plain_costs(cost, None)
            walls = np.zeros(cost.shape, dtype=np.bool_)
        super().__init__(walls, max_cells=max_cells)
        if frame is not None:
            self._map = self._map.with_details({**self._map.details(), "frame": _checked(frame)})
        if cost is not None:
            self._map = self._map.with_costs(cost)

    @property
    def cost(self) -> NDArray[np.float64] | None:
        """A new array of each cell's cost, indexed ``[y, x]``. None where every cell costs 1."""
        return self._map.costs()

    @property
    def format(self) -> str:
        """The format that was read, as `load` spells it."""
        return self._map.details()["format"]

    @property
    def markers(self) -> list[Marker]:
        """The letters of a text grid, the objects of a Tiled map, or an LDtk level's entities."""
        return markers_of(self._map)

    @property
    def level(self) -> str | None:
        """The level that was read, of a file that has levels."""
        return self._map.level or None

    @property
    def frame(self) -> Frame | None:
        """Where the map lies in the world, if it has a place."""
        return frame_of(self._map)

    @property
    def warnings(self) -> list[str]:
        """What was read as the file says, but may not be what its author meant."""
        return self._map.details()["warnings"]

    @property
    def files(self) -> list[Path]:
        """Every file that was read: the map, then its images, tilesets and templates."""
        return [Path(file) for file in self._map.details()["files"]]

    def to_world(self, cell: Cell) -> tuple[float, float]:
        """The centre of a cell in metres. The map must have a frame."""
        return self._map.to_world(*cell)

    def to_cell(self, point: tuple[float, float]) -> Cell:
        """The cell in which a point in metres lies. The map must have a frame, and hold it."""
        return self._map.to_cell(*map(float, point))


def _checked(frame: Any) -> tuple[float, tuple[float, float], float]:
    try:
        resolution, (x, y), yaw = frame if isinstance(frame, Iterable) else (frame, (0, 0), 0)
        if resolution > 0 and all(map(math.isfinite, (resolution, x, y, yaw))):
            return float(resolution), (float(x), float(y)), float(yaw)
    except (TypeError, ValueError):
        pass
    raise Error(
        "frame must be Frame(resolution, (x, y), yaw), of finite numbers with a resolution "
        f"above 0, not {frame!r:.60}"
    )


GridLike: TypeAlias = Grid | ArrayLike | FilePath
"""What a question takes: a `Grid` or `Map`, an array of walls, or the path of a map file."""


def markers_of(native: _core.Map) -> list[Marker]:
    """In the file's order."""
    pairs = zip(native.details()["markers"], native.properties(), strict=True)
    return [with_properties(Marker(*marker), properties) for marker, properties in pairs]


def frame_of(native: _core.Map) -> Frame | None:
    """None for a map that has no place in the world."""
    frame = native.details()["frame"]
    return None if frame is None else Frame(*frame)


def native_map(grid: GridLike) -> _core.Map | bytes:
    """The compiled module's form of whatever a question was given: a map, or a file to read."""
    if type(grid) is np.ndarray:
        return _core.read_bytes(grid, MAX_CELLS) or read_walls(grid, MAX_CELLS)
    if isinstance(grid, Grid):
        return grid._map
    if isinstance(grid, str | os.PathLike):
        return path_bytes(grid)
    return read_walls(grid, MAX_CELLS)


def _read(path: FilePath, content: bytes | None, keywords: dict[str, Any]) -> Map:
    loaded = Map.__new__(Map)
    cost = keywords.get("cost")
    array = keywords.pop("cost") if cost is not None and is_array(cost) else None
    if array is not None and keywords.get("weighted"):
        raise Error("`weighted` cannot be combined with an array as `cost`")
    native = _core.load(path_bytes(path), content, keywords)
    loaded._map = native if array is None else native.with_costs(array)
    return loaded


def load(
    path: FilePath,
    *,
    format: str | None = None,
    wall: Values | None = None,
    free: Values | None = None,
    invert: bool = False,
    layer: str | Iterable[str] = (),
    level: str | None = None,
    unknown: Literal["wall", "free"] = "wall",
    max_cells: int = MAX_CELLS,
    **options: Unpack[LoadOptions],
) -> Map:
    """Reads a text grid, a table, an array, an image, or a ROS, Moving AI, Tiled or LDtk map.

    The map keeps what its cells hold, so that a question can name them without the file.

    Args:
        path: The file.
        format: Overrides the format that the content and the extension suggest.
        wall: What counts as wall: characters, numbers, or text such as ``"1,5-9"``.
        free: What counts as free.
        invert: Swaps walls and free cells.
        layer: The Tiled or LDtk layer, or layers, whose non-empty cells are walls.
        level: The level of an LDtk project.
        unknown: What to make of a ROS map's unknown cells.
        max_cells: A larger map raises `LimitError`.
        options: `config`, `close`, `open`, `inside`, `weighted` and `cost`, as the program takes
            them; and `named`, the `Cells` that later questions will name, which join the legend.
    """
    return _read(path, None, keywords_of(locals(), "path"))


def parse_map(
    content: str | bytes,
    name: FilePath = "",
    *,
    format: str | None = None,
    wall: Values | None = None,
    free: Values | None = None,
    invert: bool = False,
    layer: str | Iterable[str] = (),
    level: str | None = None,
    unknown: Literal["wall", "free"] = "wall",
    max_cells: int = MAX_CELLS,
    **options: Unpack[LoadOptions],
) -> Map:
    """As `load`, from memory. `name` appears in errors, and locates any files that it names."""
    keywords = keywords_of(locals(), "content", "name")
    data = content.encode() if isinstance(content, str) else bytes(memoryview(content))
    return _read(name, data, keywords)
