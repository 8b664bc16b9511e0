"""Make the lessons run on the Python that has this package."""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


@contextmanager
def own_kernel() -> Iterator[None]:
    """Put this Python first among Jupyter's kernels, and install nothing.

    The lessons ask for "python3", and on many laptops that name is taken by another Python.
    """
    spec = {
        "argv": [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": KERNEL["display_name"],
        "language": KERNEL["language"],
    }
    before = os.environ.get("JUPYTER_PATH")
    with tempfile.TemporaryDirectory(prefix="bacc-learn-kernel-") as folder:
        home = Path(folder, "kernels", KERNEL["name"])
        home.mkdir(parents=True)
        (home / "kernel.json").write_text(json.dumps(spec))
        os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [folder, before]))
        try:
            yield
        finally:
            if before is None:
                del os.environ["JUPYTER_PATH"]
            else:
                os.environ["JUPYTER_PATH"] = before
