"""Make Jupyter use this package: its Python as the kernel, and its JupyterLab extension."""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bacc_learn.course.outline.course import PACKAGE, lessons_folder
from bacc_learn.teaching.courses.handout import KERNEL as KERNEL

EXTENSION, EXTENSION_NAME = PACKAGE / "labextension", "bacc-learn"
# A kernel starts in its notebook's folder, and would import a stranger's pathlib.py from there.
# So the folder joins the import path only once the kernel is up, and comes last.
START = [
    *("-P", "-m", "ipykernel_launcher", "-f", "{connection_file}"),
    "--IPKernelApp.ignore_cwd=True",
    "--IPKernelApp.code_to_run=__import__('sys').path.append('')",
]


@contextmanager
def _first_on(search_path: str) -> Iterator[Path]:
    """A throwaway folder that Jupyter searches before all others."""
    before = os.environ.get(search_path)
    with tempfile.TemporaryDirectory(prefix="bacc-learn-jupyter-") as folder:
        os.environ[search_path] = os.pathsep.join(filter(None, [folder, before]))
        try:
            yield Path(folder)
        finally:
            if before is None:
                del os.environ[search_path]
            else:
                os.environ[search_path] = before


@contextmanager
def own_kernel() -> Iterator[None]:
    """Put this Python first among Jupyter's kernels, and install nothing.

    The lessons ask for "python3", and on many laptops that name is taken by another Python.
    """
    spec = {
        "argv": [sys.executable, *START],
        "display_name": KERNEL["display_name"],
        "language": KERNEL["language"],
    }
    with _first_on("JUPYTER_PATH") as folder:
        home = folder / "kernels" / KERNEL["name"]
        home.mkdir(parents=True)
        (home / "kernel.json").write_text(json.dumps(spec))
        yield


def copy_extension(jupyter_data: Path) -> None:
    """Put the extension where a Jupyter that searches this folder will find it."""
    target = jupyter_data / "labextensions" / EXTENSION_NAME
    shutil.copytree(EXTENSION, target, dirs_exist_ok=True)
    # With the lessons' code, a page can hide their set-up cells before it has a kernel to ask.
    notebooks = (json.loads(path.read_bytes()) for path in lessons_folder().glob("*.ipynb"))
    code = {"".join(c["source"]) for n in notebooks for c in n["cells"] if c["cell_type"] == "code"}
    (target / "lib" / "known.json").write_text(json.dumps(sorted(code)))


@contextmanager
def own_extension() -> Iterator[None]:
    """Serve the extension as the package has it now. In a clone, pip's copy may be older."""
    with _first_on("JUPYTER_PATH") as folder:
        copy_extension(folder)
        yield


@contextmanager
def no_news() -> Iterator[None]:
    """Keep JupyterLab's question about its news off the first lesson, and change no setting."""
    with _first_on("JUPYTER_CONFIG_PATH") as folder:
        (folder / "labconfig").mkdir()
        config = {"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}
        (folder / "labconfig" / "page_config.json").write_text(json.dumps(config))
        yield
