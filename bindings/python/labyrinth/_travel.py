"""The options that every question about moving takes, beyond those in its signature."""

import sys
from typing import TypedDict

if sys.version_info >= (3, 11):
    from typing import Unpack as Unpack
else:
    from typing_extensions import Unpack as Unpack


class TravelOptions(TypedDict, total=False):
    """Costs, rules and the mover's manners, each as the command's option of the same name."""
