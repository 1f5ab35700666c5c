"""Whether Real table agrees with the online game, and survives any taps.

    python -m benchmarks.realtable --hands 1000 --lawless 200

The status is 1 if any count whose name starts with "failed" is above 0.
"""

import argparse
import sys
from collections import Counter

from benchmarks.realtable.lawless import follow
from benchmarks.realtable.online import compare
from hearts import engine


def report(title: str, counts: Counter[str]) -> bool:
    """Print the counts, and tell whether any is of a failure."""
    print(title)
    for name, count in sorted(counts.items()):
        print(f"  {name:44}{count:8}", flush=True)
    return any(count for name, count in counts.items() if name.startswith("failed"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1000, help="to compare with the online game")
    parser.add_argument("--lawless", type=int, default=200, help="hands that heed no rule")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=0.1, help="of turns to ask advice on")
    parser.add_argument("--effort", type=float, default=0.25, help="of full search, to compare")
    options = parser.parse_args()
    engine.warm_up()
    online = compare(options.hands, options.seed, options.share, options.effort)
    failed = report("Against the online game", online)
    failed |= report("Lawless tables", follow(options.lawless, options.seed, options.share))
    sys.exit(failed)


if __name__ == "__main__":
    main()
