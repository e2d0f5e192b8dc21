"""The board in the middle of the base: two multiplexers, and sockets numbered clockwise.

Readings fan out on top. The ribbon's six signals run beneath, in lanes under both chips.

Squares 1 to 16 reach A0, and 17 to 21 reach A1. The other inputs are grounded, and D2 to D5 select.
The two pull-downs make a broken wire read as dead, instead of copying its neighbour.
"""

from boards.components import (
    CAPACITOR,
    MULTIPLEXER,
    PULL_DOWN,
    RIBBON,
    RIBBON_SOCKET,
    SENSOR_SOCKET,
    sensor_cable,
)
from boards.layout import BOTTOM, Layout, Point

HALF_WIDTH, LENGTH, SOCKET_PITCH = 30, 110, 8
LEFT = (8, 7, 6, 5, 4, 3, 2, 1, 21, 20, 19, 18, 17)
RIGHT = (9, 10, 11, 12, 13, 14, 15, 16)
LANES = {"S0": -2.5, "S1": -1.5, "A0": -0.5, "A1": 0.5, "S2": 1.5, "S3": 2.5}


def draw() -> Layout:
    board = Layout((-HALF_WIDTH, 0), (HALF_WIDTH, LENGTH))
    first = _multiplexer(board, 1, 37, "A0", range(1, 17))
    second = _multiplexer(board, 2, 76, "A1", range(17, 22))
    pins = first | second  # a lane starts at the farthest pin on it
    for side, squares in ((-1, LEFT), (1, RIGHT)):
        for row, square in enumerate(squares):
            _socket(board, square, side, 7 + row * SOCKET_PITCH, pins[f"SQ{square}"])
    _ribbon(board, pins)
    board.label("MAHE RING HUB", (4, 100))
    board.label("5 V, NOT QWIIC", (4, 104))
    return board


def _multiplexer(
    board: Layout, number: int, y: float, output: str, squares: range
) -> dict[str, Point]:
    inputs = [f"SQ{square}" for square in squares] + ["GND"] * (16 - len(squares))
    # Pin 15 enables the chip when it is low.
    nets = [output, *inputs[7::-1], "S0", "S1", "GND", "S3", "S2", "GND", *inputs[:7:-1], "5V"]
    pins = board.place(f"U{number}", MULTIPLEXER, (0, y), nets)
    for net, pin in zip(nets, pins.values(), strict=True):
        if net in LANES:
            board.dive(net, pin, right=LANES[net] - pin[0])
        elif net == "GND":
            board.dive(net, pin, right=1.7 if pin[0] > 0 else -1.7)
    resistor = board.place(f"R{number}", PULL_DOWN, (-4.65, y - 10), (output, "GND"), turn=90)
    capacitor = board.place(f"C{number}", CAPACITOR, (4.65, y - 10), ("5V", "GND"), turn=90)
    board.track(output, pins[1], resistor[1])
    board.dive("GND", resistor[2], down=-1.2)
    board.dive("GND", capacitor[2], down=-1.2)
    return dict(zip(nets, pins.values(), strict=True))


def _socket(board: Layout, square: int, side: int, y: float, chip: Point) -> None:
    net, x = f"SQ{square}", side * (HALF_WIDTH - 3.2)
    pins = board.place(f"J{square}", SENSOR_SOCKET, (x, y), sensor_cable(net), turn=90 * side)
    board.track(net, chip, (side * 7.5, chip[1]), (side * 22, pins[3][1]), pins[3])
    board.dive("GND", pins[1], right=-side * 1.5)
    board.label(str(square), (side * 20.5, y))


def _ribbon(board: Layout, starts: dict[str, Point]) -> None:
    pins = board.place("J22", RIBBON_SOCKET, (-5.08, 14), RIBBON, turn=90)
    for number, net in enumerate(RIBBON, 1):
        if net in LANES:
            x, y = pins[number]
            # The far row is reached between the pins of the near one.
            last = [(x, y + 2)] if number % 2 else [(x + 1.27, y + 4.54), (x + 1.27, y + 1.27)]
            lane = [(LANES[net], starts[net][1]), (LANES[net], 21)]
            board.track(net, *lane, *last, (x, y), layer=BOTTOM)
