"""Measure a directory of GPX files with gpxpy, and print the total meters and elapsed seconds as JSON."""

import json
import sys
import time
from pathlib import Path

import gpxpy


def main() -> None:
    start = time.perf_counter()
    meters = 0.0
    for path in Path(sys.argv[1]).glob("*.gpx"):
        gpx = gpxpy.parse(path.read_text(encoding="utf-8"))
        gpx.get_moving_data()
        meters += gpx.length_2d()
    print(json.dumps({"seconds": time.perf_counter() - start, "meters": meters}))


if __name__ == "__main__":
    main()
