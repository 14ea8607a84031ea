"""The shooter's grid as a picture."""

import numpy as np
from numpy.typing import NDArray

CELL_PIXELS = 32
UNKNOWN = (39, 65, 86)
LINE = (20, 34, 46)
# A later plane is drawn over an earlier one.
COLOURS = {
    "water": (200, 222, 238),
    "struck": (245, 130, 50),
    "sunk": (170, 40, 40),
    "named": (240, 210, 90),
}


def picture(planes: list[str], observation: NDArray[np.float32]) -> NDArray[np.uint8]:
    """Rows by columns of pixels, by red, green and blue."""
    cells = np.full((*observation.shape[1:], 3), UNKNOWN, np.uint8)
    for name, plane in zip(planes, observation, strict=True):
        if name in COLOURS:
            cells[plane > 0] = COLOURS[name]
    pixels = cells.repeat(CELL_PIXELS, axis=0).repeat(CELL_PIXELS, axis=1)
    pixels[::CELL_PIXELS] = pixels[:, ::CELL_PIXELS] = LINE
    return pixels
