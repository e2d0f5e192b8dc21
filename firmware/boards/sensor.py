"""The board under one square. Its sensor is on the origin, as parts/post.scad expects.

The DRV5055 must be the A1, since A2 to A4 are less sensitive. In simulation the holding magnet
gives 7.7 mT, and seven turtles on a warped board use 70% of the A1's range.
"""

from boards.components import CAPACITOR, HALL, SENSOR_SOCKET, sensor_cable
from boards.layout import Layout


def draw() -> Layout:
    board = Layout((-6, -5), (6, 11))
    hall = board.place("U1", HALL, (0, 0), ("5V", "OUT", "GND"), turn=90)
    capacitor = board.place("C1", CAPACITOR, (-3, 0), ("5V", "GND"), turn=90)
    socket = board.place("J1", SENSOR_SOCKET, (0, 7.8), sensor_cable("OUT"))
    board.track("OUT", hall[2], (hall[2][0], 3), (socket[3][0], 3.45), socket[3])
    for pin in (hall[3], capacitor[2], socket[1]):
        board.dive("GND", pin, down=-1.5)
    board.label("5V", (3.6, -3), height=1.2)
    return board
