"""How often a plug-in tray is misread, with fields computed by magpylib.

    uv run python -m tests.benchmarks.plug_in_tray

Nothing here comes from devices.simulated. docs/benchmarks.md says where each figure comes from.
"""

import argparse

from tests.simulation.plug_in_physics import run
from tests.simulation.soldered_physics import CAREFUL, SLOPPY

SHARES = [
    ("misread", "dice"),
    ("refused", "dice"),
    ("empty wells wrong", "dice"),
    ("wells to redo", "wells"),
    ("askew and misread", "askew dice"),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kits", type=int, default=400)
    parser.add_argument("--throws", type=int, default=167, help="of three dice, on each kit")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name, make in {"careful": CAREFUL, "sloppy": SLOPPY}.items():
        tally = run(make, options.kits, options.throws, options.seed)
        print(f"{name} ({options.kits} simulated trays)")
        for part, whole in SHARES:
            share = tally[part] / tally[whole]
            print(f"  {part}: {tally[part]:,} of {tally[whole]:,} ({share:.3%})", flush=True)


if __name__ == "__main__":
    main()
