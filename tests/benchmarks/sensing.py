"""How often the shipped calibration and sensing are wrong on the ring and the soldered tray.

    uv run python -m tests.benchmarks.sensing

Nothing here comes from devices.simulated: geometry, tolerances and fields are stated afresh,
and computed by magpylib.
"""

import argparse

from tests.simulation.soldered_physics import CAREFUL, MAKES, run

SHARES = [
    ("misread", "dice"),
    ("refused", "dice"),
    ("empty wells wrong", "dice"),
    ("wells to redo", "wells"),
    ("throws seen by frame 4", "throws"),
    ("occupancy wrong", "squares"),
    *((f"stacks of {height} miscounted", f"stacks of {height}") for height in (1, 2, 3)),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kits", type=int, default=100)
    parser.add_argument("--throws", type=int, default=667, help="of three dice, on each kit")
    parser.add_argument("--layouts", type=int, default=100, help="of seven turtles, on each kit")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name, make in MAKES.items():
        layouts = options.layouts if make.die_side == CAREFUL.die_side else 0
        tally = run(make, options.kits, options.throws, layouts, options.seed)
        print(f"{name} ({options.kits} simulated kits)")
        for part, whole in SHARES:
            if tally[whole]:
                share = tally[part] / tally[whole]
                print(f"  {part}: {tally[part]:,} of {tally[whole]:,} ({share:.3%})", flush=True)


if __name__ == "__main__":
    main()
