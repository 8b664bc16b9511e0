"""Time each lesson from top to bottom in a fresh kernel: python benchmarks/lessons.py [FILE...]

The time includes starting and stopping the kernel. The target is under 10 seconds a lesson.
"""

import sys
import time
from pathlib import Path

import nbformat

from bacc_learn.commands.lessons import lessons_folder, scratch_copy
from bacc_learn.commands.refresh import execute

TARGET = 10


def seconds(path: Path) -> float:
    notebook = nbformat.read(path, as_version=4)
    with scratch_copy(path.parent) as folder:
        start = time.perf_counter()
        execute(notebook, folder)
        return time.perf_counter() - start


def main() -> int:
    paths = [Path(name) for name in sys.argv[1:]] or sorted(lessons_folder().glob("*.ipynb"))
    times = []
    for path in paths:
        times.append(seconds(path))
        print(
            f"{path.stem:28} {times[-1]:5.1f} s{'  too slow' * (times[-1] >= TARGET)}", flush=True
        )
    print(f"{'slowest':28} {max(times):5.1f} s (target: under {TARGET})")
    return int(max(times) >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
