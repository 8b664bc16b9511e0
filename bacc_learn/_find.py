"""Look a public name up in the modules that list it."""

import importlib
import re
from functools import cache
from pathlib import Path
from typing import Any


@cache
def find(name: str, *folders: str) -> Any:
    for folder in folders:
        for path in sorted((Path(__file__).parent / folder).glob("[a-z]*.py")):
            listed = re.search(r"^__all__ = \[(.*?)\]", path.read_text("utf-8"), re.M | re.S)
            if listed and f'"{name}"' in listed[1]:
                return getattr(importlib.import_module(f"bacc_learn.{folder}.{path.stem}"), name)
    raise AttributeError(name)
