"""How well a kit was made. Each error is drawn uniformly between plus and minus its figure."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Build:
    """The tolerances to which a simulated kit is made."""

    play: float
    """A die in its well, in mm along each side."""
    centring: float
    """A magnet in its die, in mm along each axis."""
    axis_error: float
    """A magnet in its die, in degrees."""
    magnet_spread: float
    """The strength of a magnet, as a share."""
    sensor_error: float
    """A sensor's position, in mm along each axis."""
    turtle_error: float
    """A turtle on its square or on another turtle, in mm along each side."""

    def strength(self, rng: np.random.Generator) -> float:
        return 1 + self.magnet_spread * rng.uniform(-1, 1)


CAREFUL = Build(
    play=0.3, centring=0.3, axis_error=3, magnet_spread=0.05, sensor_error=0.3, turtle_error=1.0
)
SLOPPY = Build(
    play=0.6, centring=0.5, axis_error=6, magnet_spread=0.10, sensor_error=0.6, turtle_error=2.0
)
