"""The options that every question about moving takes, beyond those in its signature."""

from labyrinth._reading import MapOptions
from labyrinth._reading import Unpack as Unpack


class TravelOptions(MapOptions, total=False):
    """Costs, rules and the mover's manners, each as the command's option of the same name."""

    keep_away: float | str | None
    """Makes cells up to five times as costly within this distance of a wall, such as ``"1m"``."""
