"""Things to click: ipywidgets that show the game and pass clicks on."""

from typing import Any

from bacc_learn._find import find


def __getattr__(name: str) -> Any:
    return find(name, "widgets")
