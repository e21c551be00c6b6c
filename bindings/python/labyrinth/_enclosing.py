"""What a map's walls enclose: `walls` and `show`."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from labyrinth._maps import GridLike, frame_of, markers_of
from labyrinth._places import Place
from labyrinth._reading import MapOptions, Unpack
from labyrinth._result import Field, Result, ask, cell_list
from labyrinth._values import MAX_MEMORY, Cell, FilePath, Frame, Marker, Pocket


class WallsResult(Result):
    """The walls that a visitor can reach, and the cells that are sealed off."""

    _question = "walls"
    _headline = ("faces", "length", "area", "reachable_cells", "sealed_cells")

    faces = Field[int]("The sides between a reachable cell and a wall or the map's edge.")
    length = Field[float]("`faces` times the cell size.")
    area = Field[float]("`length` times the height.")
    reachable_cells = Field[int]("The number of cells that the visitor can walk to.")
    sealed_cells = Field[int]("The number of free cells out of reach.")

    @cached_property
    def reachable(self) -> NDArray[np.bool_]:
        """True where the visitor can walk, indexed ``[y, x]``."""
        reachable: NDArray[np.bool_] = self._answer.get("reachable")
        return reachable

    @cached_property
    def sealed(self) -> NDArray[np.bool_]:
        """True on the free cells out of reach, indexed ``[y, x]``."""
        sealed: NDArray[np.bool_] = ~(self._answer.get("reachable") | self._map.walls())
        return sealed

    @cached_property
    def outlines(self) -> list[list[Cell]]:
        """If asked for, closed loops of points, where ``(x, y)`` is that cell's top-left corner."""
        return [cell_list(corners) for corners in self._answer.get("outlines")]

    @cached_property
    def pockets(self) -> list[Pocket]:
        """If asked for, the sealed pockets, largest first."""
        return [Pocket(**pocket) for pocket in self._answer.get("pockets")]


class ShowResult(Result):
    """What was read, in figures."""

    _question = "show"
    _headline = ("width", "height", "free_cells", "regions")

    width = Field[int]("The number of columns.")
    height = Field[int]("The number of rows.")
    free_cells = Field[int]("The number of cells that are not wall.")
    regions = Field[int]("The number of largest sets of free cells that walking connects.")
    format = Field[str | None]("The format that was read; None for an array.")

    @property
    def markers(self) -> list[Marker]:
        """The letters of a text grid, or the objects of a Tiled map."""
        return markers_of(self._map)

    @property
    def frame(self) -> Frame | None:
        """Where the map lies in the world, if its file says."""
        return frame_of(self._map)

    @cached_property
    def labels(self) -> NDArray[np.int32]:
        """Each cell's region, indexed ``[y, x]``: 0 for a wall, else from 1 in reading order."""
        return self._answer.labels()


def walls(
    grid: GridLike,
    start: Place | None = None,
    *,
    entrance: Place | None = None,
    cell_size: float | str | None = None,
    height: float | str = 1,
    outline: bool = False,
    pockets: bool = False,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[MapOptions],
) -> WallsResult:
    """The wall faces beside the cells that a visitor can walk to.

    Args:
        grid: A `Grid` or `Map`, an array of walls, or the path of a map file.
        start: Where the visitor starts. It has the default of `route`, unless there is an entrance.
        entrance: More starts, beside which the map's edge is open rather than a wall.
        cell_size: The length of one face; by default the map's resolution, else 1.
        height: The height of the walls.
        outline: Also traces the walls as closed loops.
        pockets: Also lists the sealed pockets.
        picture: A .png or .svg file to draw the answer in.
        threads: The most threads to use; 0 means one for each core.
        max_memory: Bytes of working memory past which `LimitError` is raised.
    """
    return ask(WallsResult, locals())


def show(
    grid: GridLike,
    *,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[MapOptions],
) -> ShowResult:
    """A map's size, regions and markers. The options are those of `route`."""
    return ask(ShowResult, locals())
