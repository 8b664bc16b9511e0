"""Baccarat (punto banco) and, through it, a first course in probability."""

from typing import Any

from bacc_learn import bets
from bacc_learn._find import find
from bacc_learn.pictures import display as _display

__all__ = ["bets"]

_display.register()


def __getattr__(name: str) -> Any:
    return find(name, "rules", "probability", "records")
