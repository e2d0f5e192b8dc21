"""The live view of the sensors, as a picture: the ring as it lies, and the tray below it."""

from companion.dialogue.view import RING, Dial, SensorsView
from companion.editions.picture import SvgShape, at, box, label, shape
from companion.ui.web.messages import Parts

_WIDE, _HIGH, _ROW = 85, 84, 66
_WIDTH, _RING_HEIGHT = 8 * _WIDE, 5 * _HIGH
_FULL, _BAR = 1.5, 220


def sensor_parts(view: SensorsView) -> Parts:
    squares = [dial for dial in view.dials if dial.part == "square"]
    tray = [dial for dial in view.dials if dial.part != "square"]
    top = _RING_HEIGHT * bool(squares)
    shapes = [
        *map(_square, squares),
        *(_row(d, top + _ROW * (n + 0.5)) for n, d in enumerate(tray)),
    ]
    size = (_WIDTH, max(top + _ROW * len(tray), _ROW))
    return {"ground": {"size": size, "shapes": []}, "pieces": shapes, "status": view.notes}


def _kind(dial: Dial) -> str:
    return "dial" + " faulty" * bool(dial.fault) + " chosen" * dial.chosen


def _square(dial: Dial) -> SvgShape:
    column, row = RING[dial.number]
    value = "!" if dial.fault else f"{round(100 * dial.strength)}%"
    parts = [
        box(_kind(dial), _WIDE - 6, _HIGH - 6),
        label(dial.number, 22, x=-20, y=-25),
        label(f"±{dial.noise:.0f}", 17, x=19, y=-25),
        label(value, 25),
        at(-32, 34, _history(dial, 64, 20)),
    ]
    return at(_WIDE * (column + 0.5), _HIGH * (row + 0.5), *parts)


def _row(dial: Dial, y: float) -> SvgShape:
    low, high, now = (_BAR * min(each / _FULL, 1) for each in (*dial.good, abs(dial.strength)))
    bar = [
        shape("rect", "scale", y=-15, width=_BAR, height=30),
        shape("rect", "good", x=low, y=-15, width=high - low, height=30),
        shape("rect", "level", y=-6, width=round(now), height=12),
    ]
    last = (
        [label(dial.fault, 22, x=250)]
        if dial.fault
        else [label(f"±{dial.noise:.1f}", 20, x=215), at(255, 18, _history(dial, 70, 36))]
    )
    parts = [box(_kind(dial), _WIDTH - 8, _ROW - 6), label(dial.name, 22, x=-262)]
    parts += [label(dial.face or "", 40, x=-165), at(-135, 0, *bar)]
    return at(_WIDTH / 2, y, *parts, label(f"{round(100 * dial.strength)}%", 24, x=132), *last)


def _history(dial: Dial, width: float, height: float) -> SvgShape:
    step = width / (len(dial.history) - 1)
    points = (
        f"{step * n:.0f},{-height * min(abs(s) / _FULL, 1):.0f}" for n, s in enumerate(dial.history)
    )
    return shape("polyline", "history", points=" ".join(points))
